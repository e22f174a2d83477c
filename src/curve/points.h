/* Lists of x,y points. */
#ifndef RAMPLAB_CURVE_POINTS_H
#define RAMPLAB_CURVE_POINTS_H

#include "canvas/chart.h"

/* By x, then by y. */
void points_sort(Point *points, int count);

/* The points must be sorted. */
int points_distinct_x(const Point *points, int count);

#endif
