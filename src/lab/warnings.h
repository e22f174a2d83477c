/* Warnings that take the bots to find, and whether a change has brought a new one. */
#ifndef RAMPLAB_LAB_WARNINGS_H
#define RAMPLAB_LAB_WARNINGS_H

#include "base/problems.h"
#include "design/resolved.h"
#include "engine/design.h"

/*
 * walls.c: a wall is a sudden step that stops a bot which was doing well. Only playing can find
 * one.
 */

/*
 * Adds a warning for each wall of a game's design, the same on every run. It takes about a second
 * at most, so it tries the largest steps first, and returns how many it had no time for.
 */
int warn_of_walls(const Resolved *resolved, Problems *warnings);

/* new_warnings.c: tells a warning that a change brought from one that the design already had. */

/* A warning whose figures have only moved is not new. */
bool has_new_warning(const Design *design, const Problems *old, const Problems *now);

#endif
