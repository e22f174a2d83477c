/* From a player's keys to a script's actions, and the words that explain them. */
#include "base/buffer.h"
#include "base/memory.h"
#include "modes/scripted/scripted.h"

int action_of_key(const Script *script, ActionKind kind)
{
    for (int i = 0; i < script->action_count; i++)
        if (script->actions[i].keys >> kind & 1)
            return i;
    return NO_ACTION;
}

/*
 * In a terminal with no releases a tap starts a hold, and the next key ends it, as in stars. But a
 * jump does not stop a run, so long as there is another key that does.
 */
void keys_follow(Keys *keys, const Design *design, Action action)
{
    const Script *script = script_of(design);
    unsigned key = action.kind <= ACT_FIRE ? 1U << action.kind : 0;
    if (action.stroke == STROKE_RELEASE) {
        keys->held &= ~key;
        return;
    }
    int index = action_of_key(script, action.kind);
    bool holds = index != NO_ACTION && script->actions[index].is_hold;
    bool runs_on = index != NO_ACTION && !holds && script_mode(design)->stop_key != ACT_NONE;
    if (action.stroke == STROKE_TAP)
        keys->held &= runs_on ? 1U << ACT_LEFT | 1U << ACT_RIGHT : 0;
    keys->held |= holds ? key : 0;
    keys->pressed |= key;
}

unsigned keys_take(Keys *keys, const Script *script)
{
    unsigned down = keys->held | keys->pressed;
    unsigned actions = 0;
    for (int i = 0; down && i < script->action_count; i++)
        actions |= script->actions[i].keys & down ? 1U << i : 0;
    keys->pressed = 0;
    return actions;
}

static const char *const key_words[] = {"", "left", "right", "up", "down", "fire"};

/* Such as "[{fire}] flap", for the taps or for the holds. */
static void list_actions(const Script *script, bool holds, Buffer *words)
{
    for (const ScriptAction *action = script->actions;
         action < script->actions + script->action_count; action++) {
        if (action->is_hold != holds)
            continue;
        buffer_printf(words, "%s[{%s}] ", words->length ? "  " : "", key_words[action->first_key]);
        for (const char *letter = action->name; *letter; letter++)
            buffer_add_bytes(words, *letter == '_' ? " " : letter, 1);
    }
}

static ActionKind find_stop_key(const Script *script)
{
    static const ActionKind choices[] = {ACT_DOWN, ACT_UP, ACT_LEFT, ACT_RIGHT, ACT_FIRE};
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (action_of_key(script, choices[i]) == NO_ACTION)
            return choices[i];
    return ACT_NONE;
}

void describe_keys(ScriptMode *scripted, Pool *pool)
{
    const Script *script = &scripted->script;
    Mode *mode = &scripted->mode;
    for (int i = 0; i < script->action_count; i++) {
        ActionKind key = script->actions[i].first_key;
        scripted->controls[i] =
            (Control){script->actions[i].name,
                      key == ACT_FIRE ? "Space" : direction_controls[key - ACT_LEFT].keys, key};
    }
    Buffer tap_words = {0};
    Buffer hold_words = {0};
    list_actions(script, false, &tap_words);
    list_actions(script, true, &hold_words);
    const char *taps = pool_keep(pool, memory_string(buffer_text(&tap_words)));
    const char *holds = buffer_text(&hold_words);
    int on_fire = action_of_key(script, ACT_FIRE);
    scripted->stop_key = find_stop_key(script);
    mode->steers = *holds;
    mode->holds_fire = on_fire != NO_ACTION && script->actions[on_fire].is_hold;
    mode->instructions[0] = mode->hints = taps;
    mode->instructions[1] = script->action_count == 1 ? "A click does the same" : "";
    if (mode->steers) {
        const char *between = *taps ? "  " : "";
        Sentence stop = scripted->stop_key == ACT_NONE
                            ? sentence("another key")
                            : sentence("[{%s}]", key_words[scripted->stop_key]);
        mode->instructions[0] = pool_keep(pool, format_new("%s%s%s", taps, between, holds));
        mode->instructions[1] =
            pool_keep(pool, format_new("You keep going until you press %s", stop.text));
        mode->hints = pool_keep(pool, format_new("%s  %s stop", mode->instructions[0], stop.text));
        mode->held_hints = pool_keep(pool, format_new("%s%shold %s", taps, between, holds));
        mode->held_instructions[0] = mode->held_hints;
        mode->held_instructions[1] = "Let go to stop";
    }
    buffer_free(&tap_words);
    buffer_free(&hold_words);
}
