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

typedef struct {
    const Resolved *base;
    const char *text; /* "SECTION.KEY", and perhaps "=" and more */
    Place place;
    bool needs_range; /* if the text gives none, one is chosen */
} KeyRequest;

/* NULL after an error. */
const Option *named_key_find(KeyRequest request, bool numeric, Section *section,
                             Problems *problems);

/* Warns if the design's rule does not read the key. */
void warn_if_unread(const Design *design, const Section *section, const Option *option, Place place,
                    Problems *problems);

typedef enum { KEY_READ, KEY_MISWRITTEN, KEY_REFUSED } KeyReading;

/* Reads KEY or KEY=LO:HI into `keys[index]`. It must be none of the keys before that. */
KeyReading varied_key_read(VariedKey *keys, int index, KeyRequest request, Problems *problems);

/*
 * key_range.c: the values of a varied key as places from 0 to 1, and the ones that a person would
 * type.
 */
double key_value_at(const VariedKey *key, double place);

/* From a quarter of its value to four times that, within what the option allows. */
void key_choose_range(VariedKey *key, const Option *option);

/* The middle for NaN, and the nearest end for a value outside the range. */
double key_place_of(const VariedKey *key, double value);

/*
 * Lists the values near `value` that are rounder, the roundest first, and returns how many. The
 * key's own value comes before all, since no change is the easiest to read.
 */
int key_rounder_values(const VariedKey *key, double value, double *values, int most);

#endif
