/*
 * A curve through every point that never overshoots between two of them: cubic Hermite pieces,
 * with the slopes of Fritsch and Butland.
 */
#include "curve/family.h"

static double chord(const Point *knots, int from)
{
    return (knots[from + 1].y - knots[from].y) / (knots[from + 1].x - knots[from].x);
}

/* A weighted harmonic mean of the chords on both sides, and 0 at a peak or a dip. */
static double slope_at(const Curve *curve, int index)
{
    const Point *knots = curve->knots;
    if (index == 0 || index == curve->knot_count - 1)
        return chord(knots, index == 0 ? 0 : index - 1);
    double before = chord(knots, index - 1);
    double after = chord(knots, index);
    if (before * after <= 0)
        return 0;
    double left = knots[index].x - knots[index - 1].x;
    double right = knots[index + 1].x - knots[index].x;
    return 3 * (left + right) / ((2 * right + left) / before + (right + 2 * left) / after);
}

/* Goes straight on, or where that would cross 0, falls by a steady ratio. */
static double beyond(const Curve *curve, int end, double x)
{
    Point knot = curve->knots[end];
    double change = slope_at(curve, end) * (x - knot.x);
    if (change >= 0 || knot.y < 0)
        return knot.y + change;
    return knot.y > 0 ? knot.y * exp(change / knot.y) : 0;
}

static double at(const Curve *curve, double x)
{
    const Point *knots = curve->knots;
    int low = 0;
    int high = curve->knot_count - 1;
    if (x <= knots[low].x || x >= knots[high].x)
        return beyond(curve, x <= knots[low].x ? low : high, x);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(knots[middle].x <= x ? &low : &high) = middle;
    }
    double width = knots[high].x - knots[low].x;
    double t = (x - knots[low].x) / width;
    return knots[low].y + (knots[high].y - knots[low].y) * t * t * (3 - 2 * t) +
           width * t * (1 - t) * (slope_at(curve, low) * (1 - t) - slope_at(curve, high) * t);
}

const Family through_family = {.name = "through", .at = at};
