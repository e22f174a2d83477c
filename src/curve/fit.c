/*
 * One start is not enough: the error surface has long flat valleys, where a solver stops early.
 * So the points are scaled to a unit square, a grid gives the best start for each of eighteen
 * steepnesses, and MINPACK polishes every one.
 */
#include "curve/fit.h"

#include <cminpack.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    PARAMETERS = 3,
    DOUBLINGS = 8,
    MIDPOINTS = 41,
    MOST_POINTS_IN_SEARCH = 2000,
};

/* Points that stay below this share of the limit fit a plain exponential just as well. */
static const double least_share_seen = 0.05;

typedef struct {
    Point *points;
    int count;
} Sample;

double fit_squared_error(const Point *points, int count, Sigmoid curve)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        double error = sigmoid_at(curve, points[i].x) - points[i].y;
        sum += error * error;
    }
    return sum;
}

static int evaluate(void *context, int count, int parameters, const double *guess, double *errors,
                    double *slopes, int stride, int wanted)
{
    (void)parameters;
    const Point *points = ((const Sample *)context)->points;
    Sigmoid shape = {1, guess[1], guess[2]};
    for (int i = 0; i < count; i++) {
        double share = sigmoid_at(shape, points[i].x);
        if (wanted == 1) {
            errors[i] = guess[0] * share - points[i].y;
        } else {
            double slope = guess[0] * share * (1 - share);
            slopes[i] = share;
            slopes[i + stride] = slope * (points[i].x - shape.midpoint);
            slopes[i + 2 * stride] = -slope * shape.steepness;
        }
    }
    return 0;
}

static Fit polish(Sample *sample, Sigmoid start)
{
    int count = sample->count;
    int work_size = 5 * PARAMETERS + count;
    double *errors = memory_new((size_t)count, sizeof(double));
    double *slopes = memory_new((size_t)count, PARAMETERS * sizeof(double));
    double *work = memory_new((size_t)work_size, sizeof(double));
    double guess[PARAMETERS] = {start.limit, start.steepness, start.midpoint};
    int pivots[PARAMETERS];
    lmder1(evaluate, sample, count, PARAMETERS, guess, errors, slopes, count, 1e-15, pivots, work,
           work_size);
    free(work);
    free(slopes);
    free(errors);
    Sigmoid curve = {guess[0], guess[1], guess[2]};
    return (Fit){FIT_OK, curve, fit_squared_error(sample->points, count, curve)};
}

/* The limit is linear in the error, so for each midpoint it is solved for directly. */
static Sigmoid best_start(const Sample *sample, double steepness)
{
    Sigmoid best = {1, steepness, 0.5};
    double most_explained = 0;
    for (int i = 0; i < MIDPOINTS; i++) {
        Sigmoid shape = {1, steepness, lerp(-0.5, 1.5, i / (MIDPOINTS - 1.0))};
        double along = 0;
        double size = 0;
        for (int j = 0; j < sample->count; j++) {
            double share = sigmoid_at(shape, sample->points[j].x);
            along += share * sample->points[j].y;
            size += share * share;
        }
        if (size > 1e-12 && along * along / size > most_explained) {
            most_explained = along * along / size;
            best = (Sigmoid){along / size, steepness, shape.midpoint};
        }
    }
    return best;
}

/* Large sets are searched by an even selection, and only the winner meets every point. */
static Fit search(Sample *all)
{
    Sample few = {.count = min_int(all->count, MOST_POINTS_IN_SEARCH)};
    few.points = memory_new((size_t)few.count, sizeof(Point));
    for (int i = 0; i < few.count; i++)
        few.points[i] = all->points[(long)i * (all->count - 1) / (few.count - 1)];

    Fit best = {.curve = {1, 1, 0.5}, .sse = INFINITY};
    for (int doubling = 0; doubling <= DOUBLINGS; doubling++) {
        for (int sign = 1; sign >= -1; sign -= 2) {
            Fit fit = polish(&few, best_start(&few, sign * (1 << doubling)));
            if (fit.sse < best.sse)
                best = fit;
        }
    }
    free(few.points);
    return polish(all, best.curve);
}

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

static FitStatus check_sorted(const Sample *sample)
{
    int distinct = sample->count > 0;
    bool flat = true;
    for (int i = 1; i < sample->count; i++) {
        distinct += sample->points[i].x != sample->points[i - 1].x;
        flat = flat && sample->points[i].y == sample->points[0].y;
    }
    return distinct < PARAMETERS ? FIT_TOO_FEW : flat ? FIT_FLAT : FIT_OK;
}

/* The squared error of the best level line. */
static double scatter_of(const Sample *sample)
{
    double mean = 0;
    for (int i = 0; i < sample->count; i++)
        mean += sample->points[i].y / sample->count;
    double scatter = 0;
    for (int i = 0; i < sample->count; i++)
        scatter += (sample->points[i].y - mean) * (sample->points[i].y - mean);
    return scatter;
}

static int count_on_slope(const Sample *sample, Sigmoid shape)
{
    const double edge = 1e-4;
    int count = 0;
    for (int i = 0; i < sample->count; i++)
        count += fabs(sigmoid_at(shape, sample->points[i].x) - 0.5) < 0.5 - edge;
    return count;
}

static FitStatus judge(const Sample *sample, Fit fit)
{
    const double variances_explained_by_chance = 10;
    Sigmoid shape = {1, fit.curve.steepness, fit.curve.midpoint};
    double scatter = scatter_of(sample);
    double explained = scatter - fit.sse;
    /* It beats a level line by little, and by no more than it would on pure noise. */
    if (explained < 0.1 * scatter &&
        explained < variances_explained_by_chance * fit.sse / sample->count)
        return FIT_FLAT;
    if (explained < 0.5 * scatter)
        return FIT_POOR;
    if (!(fmax(sigmoid_at(shape, 0), sigmoid_at(shape, 1)) >= least_share_seen))
        return FIT_NO_PLATEAU;
    return count_on_slope(sample, shape) < 2 ? FIT_STEP : FIT_OK;
}

static Fit fit_sorted(Sample *sample)
{
    double left = sample->points[0].x;
    double width = sample->points[sample->count - 1].x - left;
    double height = 0;
    for (int i = 0; i < sample->count; i++)
        height = fmax(height, fabs(sample->points[i].y));
    for (int i = 0; i < sample->count; i++)
        sample->points[i] =
            (Point){(sample->points[i].x - left) / width, sample->points[i].y / height};

    Fit fit = search(sample);
    fit.status = judge(sample, fit);
    fit.curve = (Sigmoid){fit.curve.limit * height, fit.curve.steepness / width,
                          left + fit.curve.midpoint * width};
    fit.sse *= height * height;
    return fit;
}

Fit fit_sigmoid(const Point *points, int count)
{
    if (count < PARAMETERS)
        return (Fit){.status = FIT_TOO_FEW};
    Sample sample = {memory_new((size_t)count, sizeof(Point)), count};
    memcpy(sample.points, points, (size_t)count * sizeof(Point));
    points_sort(sample.points, count);

    Fit fit = {.status = check_sorted(&sample)};
    if (fit.status == FIT_OK)
        fit = fit_sorted(&sample);
    free(sample.points);
    return fit;
}

const char *fit_explain(FitStatus status)
{
    switch (status) {
    case FIT_TOO_FEW:
        return "too few points to fit a curve; give at least three with distinct x values";
    case FIT_FLAT:
        return "the data are flat, or only scatter, so no S-curve fits; give points that rise or "
               "fall";
    case FIT_NO_PLATEAU:
        return "the data show no plateau, so the ceiling (limit) is undetermined; add points "
               "from where the curve levels off";
    case FIT_STEP:
        return "the data jump in one step, so the steepness is undetermined; add points from "
               "where they climb";
    case FIT_POOR:
        return "the best S-curve explains under half of how the data vary; look at the residuals "
               "before you trust it";
    case FIT_OK:
        break;
    }
    return "";
}
