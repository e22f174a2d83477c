/* Lets a check on a resolved design point at the line that a value came from. */
#ifndef RAMPLAB_CORE_REVIEW_H
#define RAMPLAB_CORE_REVIEW_H

#include "base/problems.h"
#include "core/design.h"

typedef struct Review Review;

/* A key that was not written gives the place of its section, or else of the whole file. */
struct Review {
    Problems *problems;
    Place (*at_key)(const Review *review, const char *section, const char *key);
    Place (*at_level)(const Review *review, int index, const char *key);
};

/* Refuses a design that would have `count` of `things` on the field at once. Returns if it did. */
bool review_crowding(const Review *review, Place place, double count, const char *things);

/*
 * The first place that was written of a level's key, a key of the mode's section, and
 * game.gap; one from a flag comes first, as the likeliest cause of a new problem.
 */
Place review_blame(const Review *review, const Design *design, int level, const char *level_key,
                   const char *mode_key);

#endif
