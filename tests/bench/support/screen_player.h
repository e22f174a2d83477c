/* Scripts that play from the drawn field alone, and share no code with the bots. */
#ifndef RAMPLAB_TESTS_BENCH_SCREEN_PLAYER_H
#define RAMPLAB_TESTS_BENCH_SCREEN_PLAYER_H

#include "engine/timeline.h"

/* Plays a new timeline to its end, or to `most_frames`. `skill` runs from 0 up to 4, the best. */
void screen_player_play(Timeline *timeline, int skill, int most_frames);

#endif
