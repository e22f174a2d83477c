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

#endif
