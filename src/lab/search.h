/* Finds a point in a unit cube at which some noisy, costly measurements are all near zero. */
#ifndef RAMPLAB_LAB_SEARCH_H
#define RAMPLAB_LAB_SEARCH_H

#include <stdbool.h>

enum { SEARCH_MOST_AXES = 8, SEARCH_MOST_MISSES = 16 };

typedef enum { EFFORT_GLANCE, EFFORT_ROUGH, EFFORT_FULL } Effort;

typedef struct {
    double at[SEARCH_MOST_AXES];
} SearchPoint;

typedef struct {
    int axes;
    int miss_count;
    SearchPoint start;
    double least_steps[SEARCH_MOST_AXES]; /* the least moves that change anything */

    /*
     * Fills `misses`, scaled so that 1 is just acceptable. The same point and effort must give
     * the same result. Returns false to stop the search.
     */
    bool (*measure)(void *context, const SearchPoint *point, Effort effort, double *misses);
    void *context;
} Search;

/* The best point found. */
SearchPoint search_run(const Search *search);

#endif
