#include "curve/fit.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"

#define NAME_FAMILY(name) #name,
const char *const family_names[] = {FAMILIES(NAME_FAMILY) "auto", NULL};

#define LIST_FAMILY(name) &name##_family,
static const Family *const families[] = {FAMILIES(LIST_FAMILY)};

/* Errors in proportion. */
static const double exact = 1e-6;
static const double near = 0.025;
static const double far_off = 0.25;
static const double worse_than_any_ratio = 1e100;

/* A curve with more values must beat a simpler one by this factor. */
static const double worth_a_value = 1.25;

static double error_between(double fitted, double y, const Sample *sample)
{
    if (have_ratio(fitted, y))
        return fmax(fitted / y, y / fitted) - 1;
    /* The smallest y lends its size: far from a 0, the error is the ratio to that y. */
    double distance = fabs(fitted - y) / sample->smallest;
    return y == 0 && distance > 1 ? fmax(1, distance - 1) : distance;
}

Miss curve_miss(const Curve *curve, Point point, const Sample *sample)
{
    double fitted = curve_at(curve, point.x), y = point.y;
    Miss miss = {point, fitted, error_between(fitted, y, sample)};
    /* A digit in a table that runs to hundreds stands for anything that rounds to it. */
    if (y == round(y) && fabs(y) < 10 && fmax(1, fabs(y)) <= 0.01 * sample->largest) {
        double error = error_between(fitted, clamp(fitted, y - 0.5, y + 0.5), sample);
        miss.error = error <= far_off ? fmin(error, miss.error) : miss.error;
    }
    return miss;
}

Fit fit_measure(Curve curve, const Point *points, int count)
{
    const Sample sample = sample_of(points, count, true);
    Fit fit = {.curve = curve};
    int telling = 0;
    for (int i = 0; i < count; i++) {
        Miss miss = curve_miss(&curve, points[i], &sample);
        fit.sse += pow(miss.fitted - points[i].y, 2);
        fit.worst = i == 0 || miss.error > fit.worst.error ? miss : fit.worst;
        fit.has_wrong_sign |=
            miss.error > 0 && points[i].y != 0 && !have_ratio(miss.fitted, points[i].y);
        /* Any curve that dies away meets a run of zeros. */
        telling += points[i].y != 0 && (i == 0 || points[i].x != points[i - 1].x);
    }
    fit.is_far_off = fit.worst.error > far_off;
    fit.is_untested = curve.knots && telling <= curve.value_count && fit.worst.error <= near;
    return fit;
}

static Fit fit_one(const Sample *sample, const Family *family, int value_count)
{
    Curve curve = {family, .value_count = value_count, .knots = sample->points,
                   .knot_count = sample->count};
    FitStatus status = FIT_OK;
    if (sample->distinct_x < max_int(2, value_count))
        status = FIT_TOO_FEW;
    else if (value_count == 0)
        status = sample->distinct_x < sample->count ? FIT_REPEATED_X : FIT_OK;
    else
        status = sample->is_flat ? FIT_FLAT : least_squares(&curve, sample);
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
    if (!sample->relative)
        return sqrt(fit->sse);
    return fit->worst.error *
           (fit->has_wrong_sign || fit->status >= FIT_SCATTER ? worse_than_any_ratio : 1);
}

/* The first that is near, or about as near as the best. An exact fit gives way to no other. */
static Fit simplest_that_fits(const Fit *fits, int count, const Sample *sample)
{
    const Fit *best = &fits[0];
    for (int i = 1; i < count; i++)
        best = distance(&fits[i], sample) < distance(best, sample) ? &fits[i] : best;
    for (const Fit *fit = fits; fit < best; fit++)
        if (fit->status < FIT_SCATTER &&
            (fit->worst.error <= (best->worst.error <= exact ? exact : near) ||
             distance(fit, sample) <= worth_a_value * distance(best, sample)))
            return *fit;
    return *best;
}

static Fit choose_fit(const Point *points, int count, FamilyChoice choice, bool relative)
{
    const Sample sample = sample_of(points, count, relative);
    Fit fits[FAMILY_auto * CURVE_MOST_VALUES] = {{.status = FIT_TOO_FEW}};
    int fit_count = 0;
    for (int values = choice == FAMILY_auto; values <= CURVE_MOST_VALUES; values++) {
        /* As many values as points will fit anything, which proves nothing: a last resort. */
        if (values >= sample.distinct_x && fit_count > 0) {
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

Fit fit_points(const Point *points, int count, FamilyChoice choice, bool relative)
{
    relative |= choice == FAMILY_auto;
    /* Many tables give the first level as 0. That counts as a miss, but must not bend the rest. */
    bool starts_free = relative && choice != FAMILY_through && count > CURVE_MOST_VALUES &&
                       points[0].y == 0 && points[0].x > 0 && points[1].y != 0 &&
                       points[1].y != points[count - 1].y;
    Fit fit = choose_fit(starts_free ? points + 1 : points, count - starts_free, choice, relative);
    if (!starts_free || !fit_has_curve(fit.status))
        return fit;
    fit.curve.knots = points;
    fit.curve.knot_count = count;
    Fit whole = fit_measure(fit.curve, points, count);
    whole.status = isfinite(whole.sse) ? fit.status : FIT_UNDEFINED;
    return whole;
}

void curve_formula(const Curve *curve, Buffer *out)
{
    enum { FEWEST_DIGITS = 8, MOST_DIGITS = 17 };
    if (!curve->family->formula)
        return;
    Curve rounded = *curve;
    Digits values[CURVE_MOST_VALUES];
    bool differs = true;
    for (int digits = FEWEST_DIGITS; differs && digits <= MOST_DIGITS; digits++) {
        for (int i = 0; i < curve->value_count; i++) {
            rounded.values[i] = number_rounded(curve->values[i], digits);
            snprintf(values[i].text, sizeof values[i].text, "%.*g", digits, curve->values[i]);
        }
        differs = false;
        for (const Point *point = curve->knots; point < curve->knots + curve->knot_count; point++)
            differs |= point->y != 0 && fabs(curve_at(curve, point->x) -
                                             curve_at(&rounded, point->x)) > exact * fabs(point->y);
    }
    curve->family->formula(&rounded, values, out);
}
