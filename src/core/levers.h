/* What a position on the ladder means for play. Games read these, and never the rule. */
#ifndef RAMPLAB_CORE_LEVERS_H
#define RAMPLAB_CORE_LEVERS_H

#include "core/design.h"

typedef struct {
    int level; /* the index of the nearest one */
    int gap;   /* frames between spawns */
    double speed;
    double spawn;
    double window;
    double multiplier;
    double noise;
    double chords;
} Levers;

/* A position runs from 1 to the number of levels. */
Levers levers_at(const Design *design, double position);

static inline Levers levers_of_level(const Design *design, int index)
{
    return levers_at(design, index + 1);
}

int nearest_level(const Design *design, double position);

#endif
