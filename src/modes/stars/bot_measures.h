/* What a game of stars shows of its player. */
#ifndef RAMPLAB_MODES_STARS_BOT_MEASURES_H
#define RAMPLAB_MODES_STARS_BOT_MEASURES_H

#include "engine/bot_measures.h"

extern const ModeMeasures stars_measures;

#endif
