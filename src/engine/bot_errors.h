/* How people's reactions and timing scatter, from published fits. doc/bots.md gives the sources. */
#ifndef RAMPLAB_ENGINE_BOT_ERRORS_H
#define RAMPLAB_ENGINE_BOT_ERRORS_H

#include <stdbool.h>

#include "base/random.h"

/* An ex-Gaussian: a normal with a mean of `mu`, plus an exponential with a mean of `tau`. */
typedef struct {
    double mu;
    double sigma;
    double tau;
} Reaction;

/*
 * For a person whose mean reaction to a plain signal is `mean`, in any unit. `spread` scales the
 * scatter, and leaves the mean alone.
 */
Reaction reaction_of(double mean, double spread, bool while_steering);

/* No draw is below this. */
static inline double reaction_quickest(Reaction reaction)
{
    return reaction.mu - 2.5 * reaction.sigma;
}

double reaction_draw(Reaction reaction, Random *random);

/* The model of Lee, Kim and Lee, with their names for its parameters. Times are in seconds. */
typedef struct {
    double c;
    double delta;
} Timing;

/* For a person whose error has this standard deviation with a long look and no beat. */
Timing timing_of(double deviation);

/* For a target that was in view for `seen`, and repeats after `beat`: 0 if it has no rhythm. */
double timing_deviation(Timing timing, double seen, double beat);

/* The standard normal that follows `last` in a run with this correlation. */
double error_after(double last, double correlation, Random *random);

#endif
