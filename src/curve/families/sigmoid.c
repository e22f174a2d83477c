/*
 * One start is not enough: the error surface has long flat valleys, where a solver stops early.
 * So a grid gives the best start for each of eighteen steepnesses.
 */
#include "base/maths.h"
#include "curve/family.h"

enum { MIDPOINTS = 41 };

/* Points that stay below this share of the limit fit a plain exponential just as well. */
static const double least_share_seen = 0.05;

static Sigmoid shape_of(const Curve *curve)
{
    return (Sigmoid){1, curve->sigmoid.steepness, curve->sigmoid.midpoint};
}

static double at(const Curve *curve, double x)
{
    return sigmoid_at(curve->sigmoid, x);
}

static double slopes(const Curve *curve, double x, double *out)
{
    Sigmoid shape = shape_of(curve);
    double share = sigmoid_at(shape, x);
    double slope = curve->sigmoid.limit * share * (1 - share);
    out[0] = share;
    out[1] = slope * (x - shape.midpoint);
    out[2] = -slope * shape.steepness;
    return curve->sigmoid.limit * share;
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
            double weight = sample_weight(sample, j);
            double share = weight * sigmoid_at(shape, sample->points[j].x);
            along += share * weight * sample->points[j].y;
            size += share * share;
        }
        if (size > 1e-12 && along * along / size > most_explained) {
            most_explained = along * along / size;
            best = (Sigmoid){along / size, steepness, shape.midpoint};
        }
    }
    return best;
}

static int guess(const Sample *sample, Curve *guesses)
{
    for (int i = 0; i < FAMILY_MOST_GUESSES; i++)
        guesses[i].sigmoid = best_start(sample, ldexp(i % 2 ? -1 : 1, i / 2));
    return FAMILY_MOST_GUESSES;
}

static FitStatus judge(const Curve *curve, const Sample *sample)
{
    const double edge = 1e-4;
    Sigmoid shape = shape_of(curve);
    if (!(fmax(sigmoid_at(shape, 0), sigmoid_at(shape, 1)) >= least_share_seen))
        return FIT_NO_PLATEAU;
    int on_slope = 0;
    for (int i = 0; i < sample->count; i++)
        on_slope += fabs(sigmoid_at(shape, sample->points[i].x) - 0.5) < 0.5 - edge;
    return on_slope < 2 ? FIT_STEP : FIT_OK;
}

static void unscale(Curve *curve, Scale scale)
{
    Sigmoid unit = curve->sigmoid;
    curve->sigmoid = (Sigmoid){unit.limit * scale.height, unit.steepness / scale.width,
                               scale.left + unit.midpoint * scale.width};
}

static void formula(const Curve *curve, const Digits *values, Buffer *out)
{
    (void)curve;
    buffer_printf(out, "sigmoid(n, %s, %s, %s)", values[0].text, values[1].text, values[2].text);
}

const Family sigmoid_family = {
    .name = "sigmoid",
    .value_names = {"limit", "steepness", "midpoint"},
    .fewest_values = 3,
    .most_values = 3,
    .at = at,
    .slopes = slopes,
    .guess = guess,
    .judge = judge,
    .unscale = unscale,
    .formula = formula,
};
