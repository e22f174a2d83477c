/* One cell as a number, in each of the ways that it could be meant. */
#ifndef RAMPLAB_CURVE_TABLE_NUMERAL_H
#define RAMPLAB_CURVE_TABLE_NUMERAL_H

#include <math.h>
#include <stdbool.h>

/* What comes before a fraction. The other mark then groups thousands. */
typedef enum { DECIMAL_POINT, DECIMAL_COMMA, DECIMAL_UNKNOWN } DecimalMark;

typedef struct {
    double value[2]; /* by DecimalMark; NaN if it cannot be read that way */
    char unit[32];   /* the text around the number, as in "$…" or "… XP"; empty for none */
    bool is_label;   /* words come first, as in "Level 3" */
} Numeral;

Numeral numeral_read(const char *text);

static inline bool numeral_is_valid(const Numeral *numeral)
{
    return !isnan(numeral->value[DECIMAL_POINT]) || !isnan(numeral->value[DECIMAL_COMMA]);
}

/* Good enough to compare cells by, before the column's format is known. NaN for text. */
double numeral_rough_value(const char *text);

/* A number, perhaps with a unit, and not a label. */
bool is_number(const char *text);

#endif
