/* The values that bring a curve nearest to its points, found with MINPACK. */
#include <cminpack.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "curve/family.h"

enum { MOST_POINTS_IN_SEARCH = 2000 };

typedef struct {
    const Sample *sample;
    Curve curve;
} Solving;

/* How far a fitted value is from a point, and how that moves with the value. */
typedef struct {
    double size, slope;
} Error;

/* A difference in proportion could never pass 1 on the low side, so a ratio's logarithm is used. */
static Error error_at(const Sample *sample, int index, double fitted)
{
    /* Below this the logarithm goes on in a straight line, to lead back from the wrong sign. */
    const double least_ratio = 1e-9;
    double y = sample->points[index].y, weight = sample_weight(sample, index);
    if (!sample->relative || !sample->one_sign || y == 0)
        return (Error){weight * (fitted - y), weight};
    if (fitted / y > least_ratio)
        return (Error){log(fitted / y), 1 / fitted};
    return (Error){log(least_ratio) + fitted / y / least_ratio - 1, 1 / (least_ratio * y)};
}

static double squared_error(const Curve *curve, const Sample *sample)
{
    double sum = 0;
    for (int i = 0; i < sample->count; i++)
        sum += pow(error_at(sample, i, curve_at(curve, sample->points[i].x)).size, 2);
    return sum;
}

static int evaluate(void *context, int count, int value_count, const double *values, double *errors,
                    double *slopes, int stride, int wanted)
{
    Solving *solving = context;
    Curve *curve = &solving->curve;
    memcpy(curve->values, values, (size_t)value_count * sizeof(double));
    for (int i = 0; i < count; i++) {
        double at_point[CURVE_MOST_VALUES];
        double fitted = curve->family->slopes(curve, solving->sample->points[i].x, at_point);
        Error error = error_at(solving->sample, i, fitted);
        if (wanted == 1)
            errors[i] = error.size;
        for (int j = 0; wanted != 1 && j < value_count; j++)
            slopes[i + j * stride] = error.slope * at_point[j];
    }
    return 0;
}

static Curve polish(const Sample *sample, Curve curve)
{
    int count = sample->count;
    int work_size = 5 * curve.value_count + count;
    int size = count + work_size + count * curve.value_count;
    double *errors = memory_new((size_t)size, sizeof(double));
    double *work = errors + count, *slopes = work + work_size;
    int pivots[CURVE_MOST_VALUES];
    Solving solving = {sample, curve};
    double tolerance = sample->relative ? 1e-12 : 1e-15; /* logarithms are no finer */
    lmder1(evaluate, &solving, count, curve.value_count, curve.values, errors, slopes, count,
           tolerance, pivots, work, work_size);
    free(errors);
    return curve;
}

/* Large sets are searched by an even selection, and only the winner meets every point. */
static bool search(Curve *curve, const Sample *all)
{
    int count = min_int(all->count, MOST_POINTS_IN_SEARCH);
    Point *points = memory_new((size_t)count, sizeof(Point));
    for (int i = 0; i < count; i++)
        points[i] = all->points[(long)i * (all->count - 1) / max_int(1, count - 1)];
    Sample few = *all;
    few.points = points;
    few.count = count;

    Curve guesses[FAMILY_MOST_GUESSES];
    for (int i = 0; i < FAMILY_MOST_GUESSES; i++)
        guesses[i] = *curve;
    int guess_count = curve->family->guess(&few, guesses);
    double least = INFINITY;
    for (int i = 0; i < guess_count; i++) {
        if (!isfinite(squared_error(&guesses[i], &few)))
            continue;
        Curve polished = polish(&few, guesses[i]);
        double error = squared_error(&polished, &few);
        if (error < least) {
            least = error;
            *curve = polished;
        }
    }
    free(points);
    if (isfinite(least))
        *curve = polish(all, *curve);
    return isfinite(least);
}

/* The squared error of the best level line, which is one step of Gauss and Newton from any. */
static double scatter_of(const Sample *sample)
{
    double total = 0, sum = 0, squares = 0;
    double level = 0;
    for (int i = 0; level == 0 && i < sample->count; i++)
        level = sample->points[i].y;
    for (int i = 0; i < sample->count; i++) {
        Error error = error_at(sample, i, level);
        total += error.slope * error.slope;
        sum += error.slope * error.size;
        squares += error.size * error.size;
    }
    return squares - sum * sum / total;
}

static FitStatus judge(const Curve *curve, const Sample *sample)
{
    const double variances_explained_by_chance = 10;
    double error = squared_error(curve, sample);
    double scatter = scatter_of(sample);
    double explained = scatter - error;
    /* It beats a level line by little, and by no more than it would on pure noise. */
    if (fabs(explained) < 0.1 * scatter &&
        explained < variances_explained_by_chance * error / sample->count)
        return sample->relative ? FIT_SCATTER : FIT_FLAT;
    if (explained < 0.5 * scatter)
        return FIT_POOR;
    return curve->family->judge ? curve->family->judge(curve, sample) : FIT_OK;
}

FitStatus least_squares(Curve *curve, const Sample *sample)
{
    int count = sample->count;
    double left = curve->family->keeps_zero ? 0 : sample->points[0].x;
    if (sample->points[0].x < left)
        return FIT_UNDEFINED;
    const Scale scale = {left, sample->points[count - 1].x - left, sample->largest};
    Point *points = memory_new((size_t)count, sizeof(Point));
    for (int i = 0; i < count; i++)
        points[i] = (Point){(sample->points[i].x - scale.left) / scale.width,
                            sample->points[i].y / scale.height};

    const Sample unit = sample_of(points, count, sample->relative);
    FitStatus status = FIT_ONE_VALUE;
    /* Zeros would steepen a power or an exponential without end, so its first guess stands. */
    if (sample->zeros == count - 1 && sample->relative && curve->family->most_values == 2) {
        Curve guesses[] = {*curve, *curve};
        curve->family->guess(&unit, guesses);
        *curve = guesses[0];
    } else if (!search(curve, &unit)) {
        status = FIT_UNDEFINED;
    } else if (sample->zeros < max_int(2, count - 1)) {
        status = judge(curve, &unit);
    }
    curve->family->unscale(curve, scale);
    free(points);
    return status;
}
