/* What a game of targeting shows of its player. */
#ifndef RAMPLAB_MODES_TARGETING_BOT_MEASURES_H
#define RAMPLAB_MODES_TARGETING_BOT_MEASURES_H

#include "engine/bot_measures.h"
#include "modes/targeting/globe.h"

extern const ModeMeasures targeting_measures;

/* The course that a straight line on a flat map of the world suggests. */
Course flat_map_course(Location from, Location to);

#endif
