/* What a game of rhythm shows of its player. */
#ifndef RAMPLAB_MODES_RHYTHM_BOT_MEASURES_H
#define RAMPLAB_MODES_RHYTHM_BOT_MEASURES_H

#include "engine/bot_measures.h"

extern const ModeMeasures rhythm_measures;

#endif
