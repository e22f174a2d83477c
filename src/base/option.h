/* Reading, writing and nudging the value of an option. */
#ifndef RAMPLAB_BASE_OPTION_H
#define RAMPLAB_BASE_OPTION_H

#include "base/nearest.h"
#include "base/option_row.h"
#include "base/problems.h"

/* A default that stands in for the option table's. A list of them ends in {0}. */
typedef struct {
    const char *key;
    const char *value;
} KeyDefault;

typedef struct {
    char text[OPTION_TEXT_SIZE];
} OptionValue;

/* In all of these, `values` is the struct that the table describes. */
const Option *option_find(const Option *table, const char *name);
void option_set_defaults(const Option *table, void *values);

/* On failure, lists "what is wrong; what is allowed" and leaves `values` alone. */
bool option_parse(const Option *option, const char *text, void *values, Place place,
                  Problems *problems);

/* Returns false, and leaves `values` alone, for a number that the option does not allow. */
bool option_set_number(const Option *option, double number, void *values);

/* Such as "a number from 0.01 to 10". */
Advice option_allowed(const Option *option);

/* Such as "0.000001 to 100", with no exponent. */
Advice option_range(const Option *option);

bool option_is_switch(const Option *option); /* its choices are off_or_on */
bool option_is_numeric(const Option *option);
double option_number(const Option *option, const void *values);

const char *option_text(const Option *option, const void *values); /* only of OPTION_TEXT */

/* Empty for a number or a choice that is not set. A long text is cut short. */
OptionValue option_value(const Option *option, const void *values);

/* The value `steps` nudges up, or down if negative. Text stays as it is. */
OptionValue option_nudged(const Option *option, const void *values, int steps);

#endif
