#include "ui/forecast/view.h"

#include "base/text.h"

static void read_games(void *context, const atomic_bool *cancelled)
{
    PlayerBot *player_bot = context;
    player_bot->next.found = player_forecast(player_bot->player, player_bot->design, cancelled);
}

bool player_bot_follow(PlayerBot *player_bot, const Tab *tab)
{
    OwnGames *known = &player_bot->known;
    bool changed = false;
    if (task_collect(&player_bot->task)) {
        changed = known->mode != player_bot->next.mode ||
                  known->games_saved != player_bot->next.games_saved;
        player_forecast_free(&known->found);
        *known = player_bot->next;
        player_bot->next = (OwnGames){0};
    }
    if (!player_bot->task.running && (!known->mode || known->fingerprint != tab->fingerprint ||
                                      known->games_saved != tab->user->games_saved)) {
        design_free(player_bot->design);
        player_bot->design = design_copy(tab_design(tab));
        player_bot->player = tab->user->name;
        player_bot->next = (OwnGames){text_hash(player_bot->design->mode->name), tab->fingerprint,
                                      .games_saved = tab->user->games_saved};
        task_start(&player_bot->task, read_games, player_bot);
    }
    return changed;
}

const PlayerForecast *player_bot_in_mode(const PlayerBot *player_bot, const Mode *mode)
{
    return player_bot->known.mode == text_hash(mode->name) ? &player_bot->known.found : NULL;
}

void player_bot_free(PlayerBot *player_bot)
{
    task_cancel(&player_bot->task);
    player_forecast_free(&player_bot->known.found);
    player_forecast_free(&player_bot->next.found);
    design_free(player_bot->design);
}
