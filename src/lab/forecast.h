/* Bots playing a design in the background, for a screen to show as games finish. */
#ifndef RAMPLAB_LAB_FORECAST_H
#define RAMPLAB_LAB_FORECAST_H

#include "lab/batch.h"
#include "lab/compare.h"
#include "lab/summary.h"

enum { FORECAST_GAMES = 1000, ROUGH_SCRIPT_GAMES = 50, FORECAST_MOST_BOTS = 8 };

/* The results for one design, by a bot's place in the request. A zeroed one is empty. */
typedef struct {
    Design *design;
    int games; /* of the bot that has played fewest */
    int bot_count;
    Trial *trials; /* within the Forecast */
    Summary summaries[FORECAST_MOST_BOTS];
    Survival survivals[FORECAST_MOST_BOTS];
} ForecastResult;

/* A zeroed Forecast is one at rest. Once it has been asked, it must stay where it is. */
typedef struct {
    ForecastResult now;
    ForecastResult before;                  /* the same games under the earlier design, if any */
    Comparison changes[FORECAST_MOST_BOTS]; /* from before to now; `pairs` is 0 until known */
    Trial trials[2 * FORECAST_MOST_BOTS];
    Background background;
    int jobs;
    GameError error; /* has a cause if the design's script has failed */
    bool run;        /* games are being played */
} Forecast;

typedef struct {
    const Design *design;
    const Design *before;    /* optional: a bot that it lacks is borrowed from `design` */
    const char *const *bots; /* optional, if not the usual three; ends in NULL */
    bool holds_levels;       /* also measure each level's own difficulty: see LevelSummary */
    int jobs;
    bool is_rough; /* only medians are wanted, so a script, which is slow, plays few games */
} ForecastRequest;

/* Starts afresh on copies of the designs. A bot that `design` lacks is left out. */
void forecast_request(Forecast *forecast, ForecastRequest request);

/* Takes in the games that have finished. Returns whether there is anything new to show. */
bool forecast_update(Forecast *forecast, double now);

/* When to call forecast_update next; infinite at rest. */
double forecast_deadline(const Forecast *forecast);

/* Stops playing, and forgets the results. */
void forecast_clear(Forecast *forecast);
void forecast_free(Forecast *forecast);

#endif
