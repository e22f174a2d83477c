/*
 * What [constants] and [ladder] said. Play never reads it, since the levels are already made; it
 * is kept so that these keys can be listed and changed like any other.
 */
#ifndef RAMPLAB_ENGINE_FORMULAS_H
#define RAMPLAB_ENGINE_FORMULAS_H

#include "ramp/levers.h"

enum { MOST_CONSTANTS = 64, CONSTANT_NAME_SIZE = 48, MOST_LADDER_KEYS = 8 + MOST_OWN_LEVERS };

/* Both tables of options describe this struct. */
typedef struct {
    Option constant_options[MOST_CONSTANTS + 1]; /* their names point into `constant_names` */
    char constant_names[MOST_CONSTANTS][CONSTANT_NAME_SIZE];
    double constants[MOST_CONSTANTS];
    char used_by[MOST_CONSTANTS][CONSTANT_NAME_SIZE]; /* a key whose formula has it, or "" */
    int constant_count;

    /* `levels`, then the keys of a level: a number if it is plain or left out, or else text. */
    Option ladder_options[MOST_LADDER_KEYS + 1];
    int levels; /* 0 with no [ladder] */
    double numbers[MOST_LADDER_KEYS];
    char texts[MOST_LADDER_KEYS][OPTION_TEXT_SIZE];
} Formulas;

#endif
