/* Powers and exponentials. Each is a straight line in logarithms, which gives its first guess. */
#include "curve/family.h"

enum { FACTOR, RATE };

/*
 * The line through (x, ln y), or (ln x, ln y). In logarithms every point counts alike; `by_size`
 * lets the large ones count as they do in plain errors.
 */
static void fit_line_to_logarithms(const Sample *sample, bool by_size, Curve *curve)
{
    bool log_x = curve->family == &power_family;
    double sum_of_y = 0;
    for (int i = 0; i < sample->count; i++)
        sum_of_y += sample->points[i].y;
    double sign = sum_of_y < 0 ? -1 : 1;
    double total = 0, u = 0, v = 0, uu = 0, uv = 0;
    for (int i = 0; i < sample->count; i++) {
        Point point = sample->points[i];
        if (sign * point.y <= 0 || (log_x && point.x <= 0))
            continue;
        double weight = by_size ? point.y * point.y : 1;
        Point logged = {log_x ? log(point.x) : point.x, log(sign * point.y)};
        total += weight;
        u += weight * logged.x;
        v += weight * logged.y;
        uu += weight * logged.x * logged.x;
        uv += weight * logged.x * logged.y;
    }
    double spread = total * uu - u * u;
    double slope = spread > 0 ? (total * uv - u * v) / spread : 1;
    curve->values[RATE] = log_x ? slope : exp(slope);
    curve->values[FACTOR] = sign * (total > 0 ? exp((v - slope * u) / total) : 1);
}

static int guess(const Sample *sample, Curve *guesses)
{
    fit_line_to_logarithms(sample, false, &guesses[0]);
    fit_line_to_logarithms(sample, true, &guesses[1]);
    return 2;
}

/* In brackets if negative, since a spreadsheet would run a cell that starts with a minus. */
static void add_factor(const Curve *curve, const Digits *values, Buffer *out)
{
    buffer_printf(out, curve->values[FACTOR] < 0 ? "(%s) * " : "%s * ", values[FACTOR].text);
}

static double power_at(const Curve *curve, double x)
{
    return x < 0 ? NAN : curve->values[FACTOR] * pow(x, curve->values[RATE]);
}

static double power_slopes(const Curve *curve, double x, double *out)
{
    out[FACTOR] = pow(x, curve->values[RATE]);
    out[RATE] = x > 0 ? curve->values[FACTOR] * out[FACTOR] * log(x) : 0;
    return curve->values[FACTOR] * out[FACTOR];
}

static void power_unscale(Curve *curve, Scale scale)
{
    curve->values[FACTOR] *= scale.height / pow(scale.width, curve->values[RATE]);
}

static void power_formula(const Curve *curve, const Digits *values, Buffer *out)
{
    add_factor(curve, values, out);
    buffer_printf(out, curve->values[RATE] < 0 ? "n ^ (%s)" : "n ^ %s", values[RATE].text);
}

const Family power_family = {
    .name = "power",
    .value_names = {"factor", "exponent"},
    .fewest_values = 2,
    .most_values = 2,
    .keeps_zero = true,
    .at = power_at,
    .slopes = power_slopes,
    .guess = guess,
    .unscale = power_unscale,
    .formula = power_formula,
};

/* The solver may try a growth below 0. */
static double exponential_at(const Curve *curve, double x)
{
    return curve->values[FACTOR] * pow(fabs(curve->values[RATE]), x - curve->origin);
}

static double exponential_slopes(const Curve *curve, double x, double *out)
{
    out[FACTOR] = pow(fabs(curve->values[RATE]), x);
    out[RATE] = curve->values[FACTOR] * out[FACTOR] * x / curve->values[RATE];
    return curve->values[FACTOR] * out[FACTOR];
}

static void exponential_unscale(Curve *curve, Scale scale)
{
    curve->values[FACTOR] *= scale.height;
    curve->values[RATE] = pow(fabs(curve->values[RATE]), 1 / scale.width);
    curve->origin = scale.left;
}

static void exponential_formula(const Curve *curve, const Digits *values, Buffer *out)
{
    add_factor(curve, values, out);
    if (curve->origin == 0)
        buffer_printf(out, "%s ^ n", values[RATE].text);
    else
        buffer_printf(out, "%s ^ (n %c %.15g)", values[RATE].text, curve->origin > 0 ? '-' : '+',
                      fabs(curve->origin));
}

const Family exponential_family = {
    .name = "exponential",
    .value_names = {"start", "growth"},
    .fewest_values = 2,
    .most_values = 2,
    .at = exponential_at,
    .slopes = exponential_slopes,
    .guess = guess,
    .unscale = exponential_unscale,
    .formula = exponential_formula,
};
