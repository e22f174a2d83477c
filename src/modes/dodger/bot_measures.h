/* What a game of the dodger shows of its player. */
#ifndef RAMPLAB_MODES_DODGER_BOT_MEASURES_H
#define RAMPLAB_MODES_DODGER_BOT_MEASURES_H

#include "engine/bot_measures.h"

extern const ModeMeasures dodger_measures;

#endif
