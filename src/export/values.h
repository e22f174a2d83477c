/* What every language's file says of a design. */
#ifndef RAMPLAB_EXPORT_VALUES_H
#define RAMPLAB_EXPORT_VALUES_H

#include "base/number.h"
#include "design/section.h"
#include "engine/design.h"

typedef struct {
    const Option *option;
    const void *values;
} Setting;

/* The keys of [game] and of the game's own section that change play. It ends in an empty one. */
typedef struct {
    Setting items[2 * SECTION_MOST_KEYS + 1];
} Settings;

Settings settings_of(const Design *design);

/* How the position moves, or why it does not. */
Sentence movement_in_words(const Design *design);

/* The shortest decimal that reads back as the same double. */
Digits number_literal(double value);

#endif
