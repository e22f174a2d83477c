/* Which of a design's values, and which keys, can reach its script's game. */
#include "modes/scripted/scripted.h"

bool script_reads_lever(const Design *design, int lever)
{
    const Script *script = script_of(design);
    const char *name = design->levers[lever].option.name;
    if (strcmp(name, "spawn") == 0 &&
        (script->has[SCRIPT_SPAWN] || script->reads_lever[design->lever_count]))
        return true;
    /* These two work in any game, with no help from its script. */
    return script->reads_lever[lever] || strcmp(name, "noise") == 0 ||
           design->levers[lever].is_reward;
}

bool script_reads_setting(const Design *design, int setting)
{
    return script_of(design)->reads_setting[setting];
}

bool script_reads_key(const Mode *mode, ActionKind key)
{
    const ScriptMode *scripted = (const ScriptMode *)mode;
    return action_of_key(&scripted->script, key) != NO_ACTION ||
           (mode->steers && key == scripted->stop_key);
}
