/* The forecast pane's figures, curves and levels. */
#ifndef RAMPLAB_UI_FORECAST_VIEW_H
#define RAMPLAB_UI_FORECAST_VIEW_H

#include "base/number.h"
#include "base/task.h"
#include "lab/brief.h"
#include "lab/forecast.h"
#include "profile/player_forecast.h"
#include "ui/tabs/tab.h"

/* The name of the player's own bot in a forecast. */
#define OWN_BOT_NAME "you"

typedef struct {
    const Forecast *forecast;
    const char *change;        /* from `before` to `now`, in words */
    const PlayerForecast *own; /* NULL while the player's games are being read */
    bool own_games_match;      /* they were played under this very design */
    const Brief *brief;
    const Judgement *judgement;
    const char *brief_fault; /* empty if the brief can be read */
} ForecastView;

void forecast_draw(Area box, const ForecastView *view);

/* How long the median game of the bot in this place lasts, such as "42 s" or ">300 s". */
Digits median_length(const ForecastResult *result, int place);

/* goals.c: returns the rows that all of them need, so an area with no rows only measures them. */
int draw_goals(Area area, const Brief *brief, const Design *design, const Judgement *judgement);

/* table.c: these take their rows off the area. */
void draw_forecast_figures(Area *area, const Forecast *forecast);
void draw_forecast_levels(Area area, const ForecastResult *result, int focus);

/* player_bot.c: the player's own bot and games, read from their recordings in the background. */
typedef struct {
    uint64_t mode; /* the hash of its name; 0 if nothing has been read */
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
