#include "ramp/levers.h"

#include <math.h>
#include <stdlib.h>

const Lever shared_levers[] = {
    {{OPTION(Levers, speed), .fallback = "1", .min = 0.01, .max = 1000, .step = 0.05, .unit = "×",
      .help = "More means that things move faster. It multiplies the game's base speed."},
     .harder = 1,
     .leads = true,
     .words = {"slower", "faster"},
     .marker = 'v'},
    {{OPTION(Levers, spawn), .fallback = "1", .min = 0.01, .max = 1000, .step = 0.05, .unit = "×",
      .help = "More means that new things come more often. It divides the gap."},
     .harder = 1,
     .leads = true,
     .words = {"less often", "more often"},
     .words_in_turns = {"more time", "less time"},
     .marker = 'n'},
    {{OPTION(Levers, window), .fallback = "1", .min = 0.01, .max = 100, .step = 0.05, .unit = "×",
      .help =
          "Multiplies the tolerance, so more is kinder: the basket, the timing, the hit circle."},
     .harder = -1,
     .words = {"tighter", "kinder"},
     .panel_label = "window ×"},
    {{OPTION(Levers, multiplier), .fallback = "1", .max = 1e6, .step = 1, .unit = "×",
      .help = "Multiplies points."},
     .stepped = true,
     .is_reward = true,
     .words = {"fewer points", "more points"}},
    {{OPTION(Levers, noise), .fallback = "0", .max = 1, .step = 0.1,
      .help = "The amount of visual distraction: specks that touch nothing."},
     .words = {"calmer", "noisier"},
     .panel_label = "noise "},
    {.option = {0}},
};

bool lever_is_moved(const Lever *lever, const void *values)
{
    double value = lever_value(lever, values);
    return lever->option.fallback ? value != strtod(lever->option.fallback, NULL) : !isnan(value);
}
