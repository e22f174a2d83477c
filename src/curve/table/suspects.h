/* Points that were read rightly, and still do not belong on one curve. */
#ifndef RAMPLAB_CURVE_TABLE_SUSPECTS_H
#define RAMPLAB_CURVE_TABLE_SUSPECTS_H

#include "canvas/chart.h"
#include "curve/table/choice.h"

/* A table's points, one for each of its rows. */
typedef struct {
    const Table *table;
    Choice choice;
    Point *points;
    const int *order; /* of the rows by rising x */
} Reading;

/* Several curves are an error where the columns had to be guessed, and otherwise a warning. */
bool check_for_one_curve(const Reading *reading, bool columns_were_given, Problems *problems);

/* Warns of each y such as a last level's 0 or 999999999, and makes it NaN. */
void strike_placeholders(const Reading *reading, Problems *problems);

#endif
