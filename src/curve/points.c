#include "curve/points.h"

#include <stdlib.h>

#include "base/maths.h"

static int compare_points(const void *a, const void *b)
{
    const Point *left = a;
    const Point *right = b;
    int order = compare_doubles(&left->x, &right->x);
    return order ? order : compare_doubles(&left->y, &right->y);
}

void points_sort(Point *points, int count)
{
    if (count > 1)
        qsort(points, (size_t)count, sizeof(Point), compare_points);
}

Sample sample_of(const Point *points, int count, bool relative)
{
    Sample sample = {points, count, .is_flat = true, .relative = relative, .smallest = INFINITY};
    double lowest = 0, highest = 0;
    for (int i = 0; i < count; i++) {
        double y = points[i].y;
        lowest = fmin(lowest, y);
        highest = fmax(highest, y);
        sample.smallest = y == 0 ? sample.smallest : fmin(sample.smallest, fabs(y));
        sample.distinct_x += i == 0 || points[i].x != points[i - 1].x;
        sample.zeros += y == 0;
        sample.is_flat &= y == points[0].y;
    }
    sample.one_sign = lowest == 0 || highest == 0;
    sample.smallest = isinf(sample.smallest) ? 1 : sample.smallest;
    sample.largest = fmax(highest, -lowest);
    return sample;
}
