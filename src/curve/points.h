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

/* Sorted points. */
typedef struct {
    const Point *points;
    int count;
    int distinct_x, zeros;
    bool is_flat;
    bool relative;   /* an error counts in proportion to its y */
    bool one_sign;   /* so a curve can have a ratio to every y but 0 */
    double smallest; /* the least size of a y but 0; a 0 has no proportion, and borrows this one */
    double largest;
} Sample;

Sample sample_of(const Point *points, int count, bool relative);

static inline double sample_weight(const Sample *sample, int index)
{
    return sample->relative ? 1 / fmax(fabs(sample->points[index].y), sample->smallest) : 1;
}

#endif
