/* The values of a varied key as places from 0 to 1, and the ones that a person would type. */
#ifndef RAMPLAB_LAB_KEY_RANGE_H
#define RAMPLAB_LAB_KEY_RANGE_H

#include "lab/varied_key.h"

double key_value_at(const VariedKey *key, double place);

/* The middle for NaN, and the nearest end for a value outside the range. */
double key_place_of(const VariedKey *key, double value);

/*
 * Lists the values near `value` that are rounder, the roundest first, and returns how many. The
 * key's own value comes before all, since no change is the easiest to read.
 */
int key_rounder_values(const VariedKey *key, double value, double *values, int most);

#endif
