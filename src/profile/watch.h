/* Takes the same measures of a recorded game and of a bot that plays the same design. */
#ifndef RAMPLAB_PROFILE_WATCH_H
#define RAMPLAB_PROFILE_WATCH_H

#include "engine/timeline.h"

/* Up to the timeline's frame, or `most_frames` if that is sooner. */
Measures watch_timeline(const Timeline *timeline, int most_frames);

Measures watch_bot(const Design *design, const BotLimits *limits, uint32_t seed, int most_frames);

#endif
