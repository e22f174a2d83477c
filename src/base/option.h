/*
 * An option is one key of a design file, declared in one table row. Reading, --set, error
 * messages, the tuning pane and the reference page all work from that row.
 */
#ifndef RAMPLAB_BASE_OPTION_H
#define RAMPLAB_BASE_OPTION_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

enum { OPTION_TEXT_SIZE = 256 };

typedef enum { OPTION_WHOLE, OPTION_NUMBER, OPTION_TEXT } OptionType;

/* A table of options ends in a row with no name. */
typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    const char *fallback; /* the default, as a user would write it; NULL leaves a number NaN */
    double min;
    double max;
    double step;                /* of one nudge; 0 for a twentieth of the value */
    const char *const *choices; /* ends in NULL; the field is the index of the one chosen */
    const char *unit;
    const char *help;
    bool restarts; /* a game cannot go on when it changes */
    bool cosmetic; /* changes no result, so it is no part of a design's fingerprint */
} Option;

/* Starts a row with the name, type and place of a struct's field. */
#define OPTION(Struct, field)                                                                      \
    .name = #field, .offset = offsetof(Struct, field),                                             \
    .type = _Generic(((Struct *)0)->field, int: OPTION_WHOLE, double: OPTION_NUMBER, char *: OPTION_TEXT)

typedef struct {
    char text[OPTION_TEXT_SIZE];
} OptionValue;

/* In all of these, `values` is the struct that the table describes. */
const Option *option_find(const Option *table, const char *name);
void option_set_defaults(const Option *table, void *values);

/* On failure, adds "what is wrong; what is allowed" to `why` and leaves `values` alone. */
bool option_parse(const Option *option, const char *text, void *values, Buffer *why);

/* Such as "a number from 0.01 to 10". */
void option_describe_allowed(const Option *option, Buffer *out);

bool option_is_numeric(const Option *option);
double option_number(const Option *option, const void *values);

/* Empty for a number that is not set. */
OptionValue option_value(const Option *option, const void *values);

/* The value `steps` nudges up, or down if negative. Text stays as it is. */
OptionValue option_nudged(const Option *option, const void *values, int steps);

#endif
