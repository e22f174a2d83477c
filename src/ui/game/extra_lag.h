/* The lag that a player's calibration found, beyond the link's round trip. */
#ifndef RAMPLAB_UI_GAME_EXTRA_LAG_H
#define RAMPLAB_UI_GAME_EXTRA_LAG_H

#include "base/problems.h"

/* In seconds; 0 if there is none. `player` may be NULL. */
double extra_lag_read(const char *player);
bool extra_lag_write(const char *player, double seconds, Problems *problems);

#endif
