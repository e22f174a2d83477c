/* Lines, parabolas and cubics. Value i multiplies x to the power i. */
#include "curve/family.h"

static double at(const Curve *curve, double x)
{
    double sum = 0;
    for (int i = curve->value_count - 1; i >= 0; i--)
        sum = sum * x + curve->values[i];
    return sum;
}

static double slopes(const Curve *curve, double x, double *out)
{
    for (int i = 0; i < curve->value_count; i++)
        out[i] = i == 0 ? 1 : out[i - 1] * x;
    return at(curve, x);
}

/* The line from the first point to the last has the sign of those between, as a ratio needs. */
static int guess(const Sample *sample, Curve *guesses)
{
    double first = sample->points[0].y, last = sample->points[sample->count - 1].y;
    guesses[0].values[0] = first;
    guesses[0].values[1] = last - first;
    return 1;
}

static void unscale(Curve *curve, Scale scale)
{
    /* Horner's rule, with the polynomial (x - left) / width in the place of a number. */
    double sum[CURVE_MOST_VALUES] = {0};
    for (int i = curve->value_count - 1; i >= 0; i--) {
        for (int j = CURVE_MOST_VALUES - 1; j >= 0; j--)
            sum[j] = ((j > 0 ? sum[j - 1] : 0) - scale.left * sum[j]) / scale.width;
        sum[0] += curve->values[i] * scale.height;
    }
    /* What is only the solver's rounding would clutter the formula. */
    double reach = fmax(fabs(scale.left), fabs(scale.left + scale.width));
    for (int i = 0; i < curve->value_count; i++)
        curve->values[i] = fabs(sum[i]) * pow(reach, i) < 1e-13 * scale.height ? 0 : sum[i];
}

static void formula(const Curve *curve, const Digits *values, Buffer *out)
{
    static const char *const powers[CURVE_MOST_VALUES] = {"", " * n", " * n ^ 2", " * n ^ 3"};
    bool first = true;
    for (int i = curve->value_count - 1; i >= 0; i--) {
        bool negative = curve->values[i] < 0;
        if (curve->values[i] == 0 && !(first && i == 0))
            continue;
        if (first) /* a spreadsheet would run a cell that starts with a minus */
            buffer_printf(out, negative ? "(%s)" : "%s", values[i].text);
        else
            buffer_printf(out, " %c %s", negative ? '-' : '+', values[i].text + negative);
        buffer_add(out, powers[i]);
        first = false;
    }
}

const Family polynomial_family = {
    .name = "polynomial",
    .value_names = {"constant", "n", "n²", "n³"},
    .fewest_values = 2,
    .most_values = 4,
    .at = at,
    .slopes = slopes,
    .guess = guess,
    .unscale = unscale,
    .formula = formula,
};
