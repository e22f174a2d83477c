/* What a player does, whether a person or a bot. */
#ifndef RAMPLAB_ENGINE_INPUT_H
#define RAMPLAB_ENGINE_INPUT_H

#include <math.h>
#include <stdbool.h>

typedef enum {
    ACT_NONE,
    ACT_LEFT,
    ACT_RIGHT,
    ACT_UP,
    ACT_DOWN,
    ACT_FIRE, /* Space; in a game with nothing to fire, it stops the player moving */
    ACT_STOP, /* not a key: lets go of every key, and drops any motion that they left running */
    ACT_POINT,
} ActionKind;

/* A terminal that reports releases gives a hold and then a release. Any other gives taps. */
typedef enum { STROKE_TAP, STROKE_HOLD, STROKE_RELEASE } Stroke;

typedef struct {
    ActionKind kind;
    Stroke stroke;
    double x; /* of ACT_POINT, in the mode's own units */
    double y;
    double subframe; /* how far on from the current frame it was done, from 0 up to 1 */
} Action;

enum { SUBFRAMES = 100 };

/* The subframe of a time in frames, as coarse as a recording keeps it. */
static inline double subframe_of(double frames)
{
    return (int)((frames - (int)frames) * SUBFRAMES + 1e-6) / (double)SUBFRAMES;
}

/* The direction keys that are held down. A zeroed Steering holds none. */
typedef struct {
    bool held[ACT_DOWN + 1];
    int x; /* -1, 0 or 1. Of two opposite keys, the later one wins until it is let go. */
    int y; /* downwards */
} Steering;

/* Anything but holding or releasing a key takes over from the keys that were held. */
void steering_follow(Steering *steering, Action action);

#endif
