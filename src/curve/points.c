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

int points_distinct_x(const Point *points, int count)
{
    int distinct = count > 0;
    for (int i = 1; i < count; i++)
        distinct += points[i].x != points[i - 1].x;
    return distinct;
}

Sample sample_of(const Point *points, int count, bool relative)
{
    double lowest = 0, highest = 0, smallest = INFINITY;
    for (int i = 0; i < count; i++) {
        lowest = fmin(lowest, points[i].y);
        highest = fmax(highest, points[i].y);
        smallest = points[i].y == 0 ? smallest : fmin(smallest, fabs(points[i].y));
    }
    return (Sample){points,
                    count,
                    relative,
                    lowest == 0 || highest == 0,
                    isinf(smallest) ? 1 : smallest,
                    fmax(highest, -lowest)};
}
