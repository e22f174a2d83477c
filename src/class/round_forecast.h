/* ramplab's forecast of a round: each student's profile plays its design, on worker threads. */
#ifndef RAMPLAB_CLASS_ROUND_FORECAST_H
#define RAMPLAB_CLASS_ROUND_FORECAST_H

#include "class/board.h"

typedef struct RoundForecaster RoundForecaster;

/* It uses the games of the class that is under way, and keeps copies of all that it needs. */
RoundForecaster *round_forecaster_start(const Board *board, const Design *design, int jobs);

/* From 0 to 1. */
double round_forecaster_progress(const RoundForecaster *forecaster);

/* Both wait for the threads, and free it. */
RoundForecast round_forecaster_finish(RoundForecaster *forecaster);
void round_forecaster_cancel(RoundForecaster *forecaster);

#endif
