/* Lets a check on a resolved design point at the line that a value came from. */
#ifndef RAMPLAB_ENGINE_CHECKER_H
#define RAMPLAB_ENGINE_CHECKER_H

#include "base/problems.h"
#include "engine/design.h"

typedef struct Checker Checker;

/* A key that was not written gives the place of its section, or else of the whole file. */
struct Checker {
    Problems *problems;
    Place (*at_key)(const Checker *checker, const char *section, const char *key);
    Place (*at_level)(const Checker *checker, int index, const char *key);
};

static inline bool same_place(Place a, Place b)
{
    return a.source == b.source && a.line == b.line;
}

/* Refuses a design that would have too many things on the field at once. */
void check_field_load(const Design *design, const Checker *checker);

/*
 * The first place that was written of a level's key, a key of the mode's section, and
 * game.gap; one from a flag comes first, as the likeliest cause of a new problem.
 */
Place checker_blame(const Checker *checker, const Design *design, int level, const char *level_key,
                    const char *mode_key);

#endif
