/* Lists of x,y points. */
#ifndef RAMPLAB_CURVE_POINTS_H
#define RAMPLAB_CURVE_POINTS_H

#include <math.h>

#include "canvas/chart.h"

/* Beyond these sizes, squares and differences would overflow or vanish. */
static inline bool can_be_fitted(double value)
{
    return value == 0 || (fabs(value) >= 1e-100 && fabs(value) <= 1e100);
}

/* By x, then by y. */
void points_sort(Point *points, int count);

/* The points must be sorted. */
int points_distinct_x(const Point *points, int count);

#endif
