/* The two halves of making a profile. */
#ifndef RAMPLAB_PROFILE_FITTING_H
#define RAMPLAB_PROFILE_FITTING_H

#include "engine/bot.h"
#include "engine/timeline.h"

/* watch.c: takes the same measures of a recorded game and of a bot that plays the same design. */

/* Up to the timeline's frame, or `most_frames` if sooner. `error` is set only if a script fails. */
Measures watch_timeline(const Timeline *timeline, int most_frames, GameError *error);

Measures watch_bot(const Design *design, const BotLimits *limits, uint32_t seed, int most_frames,
                   GameError *error);

/*
 * solve.c: the arithmetic of a profile: one Gauss-Newton step towards the traits that best explain
 * a player's measures, with a normal prior. Measures are compared by their logarithms.
 */
enum { MATRIX_SIZE = 8 };

_Static_assert((int)MOST_MEASURES <= MATRIX_SIZE && (int)MOST_MEASURED_TRAITS <= MATRIX_SIZE,
               "a matrix holds measures or traits");

typedef struct {
    double at[MATRIX_SIZE][MATRIX_SIZE];
} Matrix;

/* How a bot's measures compare with the player's. One that either lacks is 0 throughout. */
typedef struct {
    int trait_count;
    double z[MATRIX_SIZE];         /* the bot's traits */
    double residuals[MATRIX_SIZE]; /* the player's measures less the bot's */
    Matrix slopes;                 /* of each measure, by each trait */
    Matrix chance;                 /* the covariance that luck alone gives the residuals */
    double style[MATRIX_SIZE];     /* what else each may differ by, as a standard deviation */
} MeasureGap;

typedef struct {
    double z[MATRIX_SIZE];
    Matrix covariance;
    double residuals[MATRIX_SIZE]; /* those that are left */
} TraitEstimate;

TraitEstimate solve_traits(const MeasureGap *gap);

#endif
