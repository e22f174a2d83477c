/* Estimates with 95% intervals. What cannot be estimated is NaN. */
#ifndef RAMPLAB_LAB_STATISTICS_H
#define RAMPLAB_LAB_STATISTICS_H

#include <stdbool.h>

typedef struct {
    double value;
    double low;
    double high;
} Estimate;

/* In these two, an infinite value stands for "more than was measured". */
double quantile_of_sorted(const double *sorted, int count, double share);

/* The interval is a pair of order statistics, so it assumes nothing of the distribution. */
Estimate median_of_sorted(const double *sorted, int count);

/* Wilson's interval. */
Estimate proportion(double successes, double count);

/* Sums for a ratio such as hits over attempts, where it is the games that are independent. */
typedef struct {
    double count, tops, bottoms, top_squares, bottom_squares, products;
} RatioSums;

void ratio_add(RatioSums *sums, double top, double bottom);
Estimate ratio_estimate(const RatioSums *sums);

typedef struct {
    double seconds;
    bool ended; /* false if the game was only stopped then, and might have gone on */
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

/* The Kaplan-Meier curve. It sorts `lifetimes`. */
Survival survival_of(Lifetime *lifetimes, int count);
Estimate survival_at(const Survival *survival, double seconds);

/* When half have ended. */
double survival_median(const Survival *survival);
void survival_free(Survival *survival);

#endif
