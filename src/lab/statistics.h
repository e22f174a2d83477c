/* Estimates with 95% intervals. What cannot be estimated is NaN. */
#ifndef RAMPLAB_LAB_STATISTICS_H
#define RAMPLAB_LAB_STATISTICS_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double value;
    double low;
    double high;
} Estimate;

static inline double finite_or_nan(double value)
{
    return isfinite(value) ? value : NAN;
}

/* In these two, an infinite value stands for "more than was measured". */
double quantile_of_sorted(const double *sorted, int count, double share);

/* The same, of values in any order. It sorts them. */
double median_of(double *values, int count);

/*
 * The interval is a pair of order statistics, so it assumes nothing of the distribution. A figure
 * that is more than was measured stays infinite, and NaN is a bound that so few values cannot give.
 */
Estimate quantile_estimate(const double *sorted, int count, double share);

/* Wilson's interval. */
Estimate proportion(double successes, double count);

/* Rounds the shares of one whole to whole `parts` of it, so that they still add up. */
void round_shares(double *shares, int count, double parts);

/* Sums for a ratio such as hits over attempts, where it is the games that are independent. */
typedef struct {
    double count, tops, bottoms, top_squares, bottom_squares, products;
} RatioSums;

void ratio_add(RatioSums *sums, double top, double bottom);

/* With Student's interval. Where every bottom is 1, it is the plain mean of the tops. */
Estimate mean_estimate(const RatioSums *sums);

/* The same, for a ratio that lies between 0 and 1. */
Estimate ratio_estimate(const RatioSums *sums);

typedef struct {
    double seconds;
    bool ended;    /* false if the game was only stopped then, and might have gone on */
    bool finished; /* it reached the design's own end, so it stays alive on the curve */
} Lifetime;

typedef struct {
    double seconds;
    Estimate alive; /* from then until the next step */
} SurvivalStep;

typedef struct {
    SurvivalStep *steps; /* the first is at 0 s */
    int count;
    double last_seen; /* beyond this nothing is known, unless every game had ended */
} Survival;

/* The Kaplan-Meier curve of the games that are not lost. It sorts `lifetimes`. */
Survival survival_of(Lifetime *lifetimes, int count);
Estimate survival_at(const Survival *survival, double seconds);

/* When half are lost. */
double survival_median(const Survival *survival);
void survival_free(Survival *survival);

#endif
