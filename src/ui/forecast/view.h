/* The forecast pane: survival, and the danger of each level, for the three bots. */
#ifndef RAMPLAB_UI_FORECAST_VIEW_H
#define RAMPLAB_UI_FORECAST_VIEW_H

#include "base/number.h"
#include "lab/forecast.h"

void forecast_draw(Area box, const Forecast *forecast);

/* How long a bot's median game lasts, such as "42 s" or ">300 s". */
Digits median_length(const ForecastResult *result, int bot);

#endif
