#include <stdlib.h>

#include "base/memory.h"
#include "modes/scripted/scripted.h"

static void free_machines(Attachment *attachment)
{
    for (int use = 0; use < MACHINE_USES; use++)
        machine_free(((Machines *)attachment)->machines[use]);
    free(attachment);
}

void machines_attach(Game *game)
{
    if (game->attachment)
        return;
    game->attachment = memory_new(1, sizeof(Machines));
    game->attachment->free = free_machines;
}

Machine *machines_get(const Game *game, const Design *design, MachineUse use)
{
    Machines *all = machines_of(game);
    uint64_t setup = script_field(game)->setup;
    if (!all->machines[use] || all->setups[use] != setup) {
        machine_free(all->machines[use]);
        all->machines[use] = machine_new(script_of(design), script_mode(design)->code, design,
                                         &all->attachment.error);
        all->setups[use] = setup;
    }
    return all->machines[use];
}

bool machines_copy_play(const Game *game, const Design *design, MachineUse use)
{
    Machine *original = machines_of(game)->machines[FOR_PLAY];
    Machine *copy = original && !game_error(game) ? machines_get(game, design, use) : NULL;
    ScriptCall call = call_for(game, NULL);
    return copy &&
           machines_note(game, use, &call, machine_copy_state(copy, original, false, &call));
}

bool machines_note(const Game *game, MachineUse use, ScriptCall *call, bool succeeded)
{
    Machines *all = machines_of(game);
    all->attachment.effort += call->effort;
    call->effort = 0;
    if (!succeeded) {
        machine_free(all->machines[use]);
        all->machines[use] = NULL;
    }
    return succeeded;
}
