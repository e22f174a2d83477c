/* A number of a design that an analysis moves over a range. */
#ifndef RAMPLAB_LAB_VARIED_KEY_H
#define RAMPLAB_LAB_VARIED_KEY_H

#include "design/keys.h"
#include "design/resolved.h"

typedef struct {
    char section[96];
    char name[64];
    bool whole;
    double value; /* in the design as it was given; NaN if it is not set */
    double low;   /* these two are NaN until a range is chosen */
    double high;
} VariedKey;

VariedKey varied_key(const Section *section, const Option *option);

/* Such as "game.gap". */
Sentence varied_key_path(const VariedKey *key);

/* `base` with a value for each key. After a failure there is nothing to free. */
bool resolve_varied(Resolved *resolved, const Resolved *base, const VariedKey *keys,
                    const double *values, int count, Problems *problems);

/*
 * key_range.c: the values of a varied key as places from 0 to 1, and the ones that a person would
 * type.
 */
double key_value_at(const VariedKey *key, double place);

/* The middle for NaN, and the nearest end for a value outside the range. */
double key_place_of(const VariedKey *key, double value);

/*
 * Lists the values near `value` that are rounder, the roundest first, and returns how many. The
 * key's own value comes before all, since no change is the easiest to read.
 */
int key_rounder_values(const VariedKey *key, double value, double *values, int most);

#endif
