/* The player's own bot and games, read from their recordings in the background. */
#ifndef RAMPLAB_UI_FORECAST_PLAYER_BOT_H
#define RAMPLAB_UI_FORECAST_PLAYER_BOT_H

#include "base/task.h"
#include "profile/player_forecast.h"
#include "ui/tabs/tab.h"

typedef struct {
    const Mode *mode; /* NULL if nothing has been read */
    uint64_t fingerprint;
    int games_saved; /* by this run, when it was read */
    PlayerForecast found;
} OwnGames;

/* A zeroed PlayerBot is one at rest. */
typedef struct {
    OwnGames known;
    OwnGames next; /* with the two below: the task's, while it runs */
    const char *player;
    Design *design;
    Task task;
} PlayerBot;

/* Keeps up with the tab's design and the player's games. Returns whether their bot has changed. */
bool player_bot_follow(PlayerBot *player_bot, const Tab *tab);

/* NULL until the player's games of this mode have been read. */
const PlayerForecast *player_bot_in_mode(const PlayerBot *player_bot, const Mode *mode);

void player_bot_free(PlayerBot *player_bot);

#endif
