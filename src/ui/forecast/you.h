/* The player's own bot and games, read from their recordings in the background. */
#ifndef RAMPLAB_UI_FORECAST_YOU_H
#define RAMPLAB_UI_FORECAST_YOU_H

#include "base/task.h"
#include "scores/profile.h"
#include "ui/tab.h"

typedef struct {
    const Mode *mode; /* NULL if nothing has been read */
    uint64_t fingerprint;
    int games_saved; /* by this run, when it was read */
    PlayerForecast found;
} OwnGames;

/* A zeroed You is one at rest. */
typedef struct {
    OwnGames known;
    OwnGames next; /* with the two below: the task's, while it runs */
    const char *player;
    Design *design;
    Task task;
} You;

/* Keeps up with the tab's design and the player's games. Returns whether their bot has changed. */
bool you_follow(You *you, const Tab *tab);

/* NULL until the player's games of this mode have been read. */
const PlayerForecast *you_in_mode(const You *you, const Mode *mode);

void you_free(You *you);

#endif
