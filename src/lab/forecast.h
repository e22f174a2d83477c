/* Bots playing a design in the background, for a screen to show as games finish. */
#ifndef RAMPLAB_LAB_FORECAST_H
#define RAMPLAB_LAB_FORECAST_H

#include "lab/background.h"
#include "lab/compare.h"
#include "lab/summary.h"

enum { FORECAST_GAMES = 1000, FORECAST_SECONDS = 300, FORECAST_MOST_BOTS = 8 };

/* The results for one design, by a bot's place in the request. A zeroed one is empty. */
typedef struct {
    Design *design;
    int games; /* of the bot that has played fewest */
    int bot_count;
    Trial trials[FORECAST_MOST_BOTS];
    Summary summaries[FORECAST_MOST_BOTS];
    Survival survivals[FORECAST_MOST_BOTS];
} ForecastResult;

/* A zeroed Forecast is one at rest. */
typedef struct {
    ForecastResult now;
    ForecastResult before;                  /* the same games under the earlier design, if any */
    Comparison changes[FORECAST_MOST_BOTS]; /* from before to now; `pairs` is 0 until known */
    Background background;
    bool run; /* games are being played */
} Forecast;

typedef struct {
    const Design *design;
    const Design *before;    /* optional: a bot that it lacks is borrowed from `design` */
    const char *const *bots; /* optional, if not the usual three; ends in NULL */
    bool holds_levels;       /* also measure each level's own difficulty: see LevelSummary */
    int jobs;
} ForecastRequest;

/* Starts afresh on copies of the designs. A bot that `design` lacks is left out. */
void forecast_request(Forecast *forecast, ForecastRequest request);

/* Takes in the games that have finished. Returns whether there is anything new to show. */
bool forecast_update(Forecast *forecast, double now);

/* When to call forecast_update next; infinite at rest. */
double forecast_deadline(const Forecast *forecast);

/* Stops playing, and keeps the results so far. */
void forecast_stop(Forecast *forecast);

/* Stops, and forgets them. */
void forecast_clear(Forecast *forecast);
void forecast_free(Forecast *forecast);

/* Adds a survival curve for each bot. */
void forecast_result_add_curves(const ForecastResult *result, Chart *chart, bool dim);

#endif
