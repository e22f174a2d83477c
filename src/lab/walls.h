/* A wall is a sudden step that stops a bot which was doing well. Only playing can find one. */
#ifndef RAMPLAB_LAB_WALLS_H
#define RAMPLAB_LAB_WALLS_H

#include "design/resolved.h"

/*
 * Adds a warning for each wall of a game's design, the same on every run. It takes about a second
 * at most, so it tries the largest steps first, and returns how many it had no time for.
 */
int warn_of_walls(const Resolved *resolved, Problems *warnings);

#endif
