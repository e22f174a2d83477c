/* The forecast pane's figures, curves and levels. */
#ifndef RAMPLAB_UI_FORECAST_VIEW_H
#define RAMPLAB_UI_FORECAST_VIEW_H

#include "base/number.h"
#include "lab/forecast.h"
#include "profile/player_forecast.h"

/* The name of the player's own bot in a forecast. */
#define OWN_BOT_NAME "you"

typedef struct {
    const Forecast *forecast;
    const char *change;        /* from `before` to `now`, in words */
    const PlayerForecast *own; /* NULL while the player's games are being read */
    bool own_games_match;      /* they were played under this very design */
} ForecastView;

void forecast_draw(Area box, const ForecastView *view);

/* How long the median game of the bot in this place lasts, such as "42 s" or ">300 s". */
Digits median_length(const ForecastResult *result, int place);

/* table.c: these take their rows off the area. */
void draw_forecast_figures(Area *area, const Forecast *forecast);
void draw_forecast_levels(Area area, const ForecastResult *result, int focus);

#endif
