#include "ui/forecast/you.h"

static void read_games(void *context, const atomic_bool *cancelled)
{
    You *you = context;
    you->next.found = player_forecast(you->player, you->design, cancelled);
}

bool you_follow(You *you, const Tab *tab)
{
    OwnGames *known = &you->known;
    bool changed = false;
    if (task_collect(&you->task)) {
        changed = known->mode != you->next.mode || known->games_saved != you->next.games_saved;
        player_forecast_free(&known->found);
        *known = you->next;
        you->next = (OwnGames){0};
    }
    if (!you->task.running && (!known->mode || known->fingerprint != tab->fingerprint ||
                               known->games_saved != tab->user->games_saved)) {
        design_free(you->design);
        you->design = design_copy(tab_design(tab));
        you->player = tab->user->name;
        you->next =
            (OwnGames){you->design->mode, tab->fingerprint, .games_saved = tab->user->games_saved};
        task_start(&you->task, read_games, you);
    }
    return changed;
}

const PlayerForecast *you_in_mode(const You *you, const Mode *mode)
{
    return you->known.mode == mode ? &you->known.found : NULL;
}

void you_free(You *you)
{
    task_cancel(&you->task);
    player_forecast_free(&you->known.found);
    player_forecast_free(&you->next.found);
    design_free(you->design);
}
