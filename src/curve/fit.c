#include "curve/fit.h"

#include <stdio.h>

#include "base/memory.h"
#include "curve/least_squares.h"
#include "curve/points.h"

#define NAME_FAMILY(name) #name,
const char *const family_names[] = {FAMILIES(NAME_FAMILY) "auto", NULL};

#define LIST_FAMILY(name) &name##_family,
static const Family *const families[] = {FAMILIES(LIST_FAMILY)};

/* Errors in proportion. */
static const double exact = 1e-6;
static const double near = 0.02;
static const double far_off = 0.25;

/* A curve with more values must beat a simpler one by this factor. */
static const double worth_a_value = 1.25;

double curve_error(const Curve *curve, Point point)
{
    return fabs(curve_at(curve, point.x) / point.y - 1);
}

/* A 1 in a table that runs to 500 stands for anything that rounds to 1. */
static bool rounds_to(double fitted, double y, double largest)
{
    return round(fitted) == y && fabs(y) <= 0.01 * largest;
}

Fit fit_measure(Curve curve, const Point *points, int count)
{
    Fit fit = {.curve = curve};
    double largest = 0;
    for (int i = 0; i < count; i++)
        largest = fmax(largest, fabs(points[i].y));
    double furthest = far_off;
    for (int i = 0; i < count; i++) {
        double fitted = curve_at(&curve, points[i].x);
        double error = points[i].y == 0 ? 0 : curve_error(&curve, points[i]);
        fit.sse += (fitted - points[i].y) * (fitted - points[i].y);
        fit.worst_error = fmax(fit.worst_error, error);
        if (error > furthest && !rounds_to(fitted, points[i].y, largest)) {
            furthest = error;
            fit.is_far_off = true;
            fit.furthest = points[i];
        }
    }
    return fit;
}

static bool is_flat(const Sample *sample)
{
    for (int i = 1; i < sample->count; i++)
        if (sample->points[i].y != sample->points[0].y)
            return false;
    return true;
}

static Fit fit_one(const Sample *sample, const Family *family, int value_count)
{
    Curve curve = {family, .value_count = value_count, .knots = sample->points,
                   .knot_count = sample->count};
    int distinct = points_distinct_x(sample->points, sample->count);
    FitStatus status = FIT_OK;
    if (distinct < 2 || distinct < value_count)
        status = FIT_TOO_FEW;
    else if (value_count == 0)
        status = distinct < sample->count ? FIT_REPEATED_X : FIT_OK;
    else
        status = is_flat(sample) ? FIT_FLAT : least_squares(&curve, sample);
    if (!fit_has_curve(status))
        return (Fit){.status = status, .curve = curve};

    Fit fit = fit_measure(curve, sample->points, sample->count);
    fit.status = isfinite(fit.sse) ? status : FIT_UNDEFINED;
    for (int i = 0; i < value_count; i++)
        fit.status = isfinite(curve.values[i]) ? fit.status : FIT_UNDEFINED;
    return fit;
}

static double distance(const Fit *fit, const Sample *sample)
{
    if (!fit_has_curve(fit->status))
        return INFINITY;
    return sample->relative ? fit->worst_error : sqrt(fit->sse);
}

/* The first that is near, or about as near as the best. An exact fit gives way to no other. */
static Fit simplest_that_fits(const Fit *fits, int count, const Sample *sample)
{
    const Fit *best = &fits[0];
    for (int i = 1; i < count; i++)
        best = distance(&fits[i], sample) < distance(best, sample) ? &fits[i] : best;
    for (const Fit *fit = fits; fit < best; fit++)
        if (fit_has_curve(fit->status) &&
            (fit->worst_error <= (best->worst_error <= exact ? exact : near) ||
             distance(fit, sample) <= worth_a_value * distance(best, sample)))
            return *fit;
    return *best;
}

Fit fit_points(const Point *points, int count, FamilyChoice choice, bool relative)
{
    const Sample sample = {points, count, relative || choice == FAMILY_auto};
    int distinct = points_distinct_x(points, count);
    Fit fits[FAMILY_auto * CURVE_MOST_VALUES] = {{.status = FIT_TOO_FEW}};
    int fit_count = 0;
    for (int values = choice == FAMILY_auto; values <= CURVE_MOST_VALUES; values++) {
        /* As many values as points will fit anything, which proves nothing: a last resort. */
        if (values >= distinct && fit_count > 0) {
            Fit so_far = simplest_that_fits(fits, fit_count, &sample);
            if (so_far.status == FIT_OK && !so_far.is_far_off)
                return so_far;
        }
        for (int i = 0; i < COUNT_OF(families); i++) {
            const Family *family = families[i];
            if ((choice != FAMILY_auto && (int)choice != i) || values < family->fewest_values ||
                values > family->most_values)
                continue;
            fits[fit_count] = fit_one(&sample, family, values);
            /* A sigmoid with no plateau is an exponential, with one value to spare. */
            fit_count += choice != FAMILY_auto || fits[fit_count].status != FIT_NO_PLATEAU;
        }
    }
    return simplest_that_fits(fits, fit_count, &sample);
}

static bool agree(const Curve *a, const Curve *b, const Point *points, int count)
{
    for (int i = 0; i < count; i++)
        if (points[i].y != 0 &&
            fabs(curve_at(a, points[i].x) - curve_at(b, points[i].x)) > exact * fabs(points[i].y))
            return false;
    return true;
}

void curve_formula(const Curve *curve, const Point *points, int count, Buffer *out)
{
    enum { FEWEST_DIGITS = 8, MOST_DIGITS = 17 };
    if (!curve->family->formula)
        return;
    Curve rounded = *curve;
    Digits values[CURVE_MOST_VALUES];
    for (int digits = FEWEST_DIGITS; digits <= MOST_DIGITS; digits++) {
        for (int i = 0; i < curve->value_count; i++) {
            rounded.values[i] = number_rounded(curve->values[i], digits);
            snprintf(values[i].text, sizeof values[i].text, "%.*g", digits, curve->values[i]);
        }
        if (agree(curve, &rounded, points, count))
            break;
    }
    curve->family->formula(&rounded, values, out);
}
