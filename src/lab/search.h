/* Finds a point in a unit cube at which some noisy, costly residuals are all near zero. */
#ifndef RAMPLAB_LAB_SEARCH_H
#define RAMPLAB_LAB_SEARCH_H

#include <stdbool.h>

enum { SEARCH_MOST_AXES = 8, SEARCH_MOST_RESIDUALS = 16, SEARCH_MOST_ROUNDINGS = 24 };

/* Efforts run from 0, and each costs twice the one before. */
enum { FULL_EFFORT = 6 };

typedef struct {
    double at[SEARCH_MOST_AXES];
} SearchPoint;

typedef struct {
    bool ruled_out;
    double residuals[SEARCH_MOST_RESIDUALS]; /* scaled so that 1 is just acceptable */
    double noise;                            /* the standard error of them all together */
} Measurement;

typedef struct {
    int axes;
    int residual_count;
    SearchPoint start;
    bool is_quick; /* another search follows if this one fails, so it tries only what is likely */
    double least_steps[SEARCH_MOST_AXES]; /* the least moves that change anything */

    /*
     * The same point and effort must give the same result, and should cost nothing the second
     * time. Returns false to stop the search.
     */
    bool (*measure)(void *context, const SearchPoint *point, int effort, Measurement *result);

    /* Optional: lists places on an axis that would be better liked than `at`, the best first. */
    int (*roundings)(void *context, int axis, double at, double places[SEARCH_MOST_ROUNDINGS]);
    void *context;
} Search;

/* The best point found. */
SearchPoint search_run(const Search *search);

#endif
