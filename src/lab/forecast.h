/* The three bots playing a design in the background, for a screen to show as games finish. */
#ifndef RAMPLAB_LAB_FORECAST_H
#define RAMPLAB_LAB_FORECAST_H

#include "lab/batch.h"
#include "lab/summary.h"

enum { FORECAST_GAMES = 1000, FORECAST_SECONDS = 300 };

/* The results for one design. A zeroed ForecastResult is an empty one. */
typedef struct {
    Design *design;
    int games; /* of the bot that has played fewest */
    Trial trials[HUMAN_BOTS];
    Summary summaries[HUMAN_BOTS];
    Survival survivals[HUMAN_BOTS];
} ForecastResult;

typedef struct ForecastRun ForecastRun;

/* A zeroed Forecast is one at rest. */
typedef struct {
    ForecastResult now;
    ForecastResult before; /* of the design before this one, for comparison */
    ForecastRun *run;
    ForecastRun *cancelled; /* a list; they are joined once they stop, so that no caller waits */
    double started;
    double next_look; /* when forecast_update has something to do, while there is a run */
} Forecast;

/* Starts afresh on a copy of the design. */
void forecast_start(Forecast *forecast, const Design *design, int jobs);

/* Takes in the games that have finished. Returns whether there is anything new to show. */
bool forecast_update(Forecast *forecast, double now);

/* When to call forecast_update next; infinite at rest. */
double forecast_deadline(const Forecast *forecast);

/* Stops playing, and keeps the results so far. */
void forecast_stop(Forecast *forecast);

/* Stops, and forgets them. */
void forecast_clear(Forecast *forecast);
void forecast_free(Forecast *forecast);

/* Adds a curve for each bot. */
void forecast_result_add_curves(const ForecastResult *result, Chart *chart, bool dim);

#endif
