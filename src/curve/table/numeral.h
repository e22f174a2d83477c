/* One cell as a number, in each of the ways that it could be meant. */
#ifndef RAMPLAB_CURVE_TABLE_NUMERAL_H
#define RAMPLAB_CURVE_TABLE_NUMERAL_H

#include <math.h>
#include <stdbool.h>

/* What comes before a fraction. The other mark then groups thousands. EITHER prefers a point. */
typedef enum { DECIMAL_POINT, DECIMAL_COMMA, DECIMAL_EITHER } DecimalMark;

typedef struct {
    double value[3]; /* by DecimalMark; NaN if it cannot be read that way */
    char unit[32];   /* the text around the number, as in "$…" or "… XP"; empty for none */
    bool is_label;   /* words come first, as in "Level 3" */
} Numeral;

Numeral numeral_read(const char *text);

/* A number, perhaps with a unit, and not a label. */
bool is_number(const char *text);
bool is_number_in(const char *text, const char *unit);

/* Empty, or "MAX", "-", "n/a" and the like. */
bool means_no_value(const char *text);

#endif
