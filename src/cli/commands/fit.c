#include "curve/fit.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "curve/samples.h"

static const Flag diff_flag = {"diff", .help = "fit the differences of running totals"};
static const Flag residuals_flag = {"residuals", .help = "list the points and their residuals"};

enum { CURVE_POINTS = 200 };

static bool read_samples(const Arguments *arguments, const char *source, Samples *samples,
                         Problems *problems)
{
    Buffer bytes = {0};
    bool ok = strcmp(arguments->operands[0], "-") == 0
                  ? file_read_open(STDIN_FILENO, source, SAMPLES_MOST_MEGABYTES, &bytes, problems)
                  : file_read(source, SAMPLES_MOST_MEGABYTES, &bytes, problems);
    ok = ok && samples_read(samples, &bytes, source, problems);
    buffer_free(&bytes);
    if (ok && (text_same(samples->y_name, "x") || text_same(samples->y_name, "level")))
        problems_warn(problems, (Place){source, 0},
                      "the second column is called %s, but x is read from the first; swap the "
                      "columns if that is not what you meant",
                      samples->y_name);
    return ok && (!flag_given(arguments, &diff_flag) ||
                  samples_take_differences(samples, source, problems));
}

static void fill_rows(Rows *rows, const Samples *samples, Fit fit, bool residuals)
{
    if (!residuals) {
        const double result[] = {fit.curve.limit, fit.curve.steepness, fit.curve.midpoint, fit.sse,
                                 samples->count};
        rows_columns(rows, "limit steepness midpoint sse points");
        ROWS_NUMBERS(rows, result);
        return;
    }
    rows_columns(rows, "x y fitted residual");
    for (int i = 0; i < samples->count; i++) {
        Point point = samples->points[i];
        double fitted = sigmoid_at(fit.curve, point.x);
        const double row[] = {point.x, point.y, fitted, point.y - fitted};
        ROWS_NUMBERS(rows, row);
    }
}

static void fill_chart(Chart *chart, const Samples *samples, Sigmoid curve, bool differences)
{
    chart_name(chart, "", samples->x_name, samples->y_name);
    TEXT_SET(chart->title, "S-curve: limit %.5g, steepness %.4g, midpoint %.4g", curve.limit,
             curve.steepness, curve.midpoint);
    if (differences)
        TEXT_SET(chart->y_label, "%s for each %s", samples->y_name, samples->x_name);
    Series *data = chart_add(chart, "data", SERIES_POINTS, INK_BLUE, U'●');
    for (int i = 0; i < samples->count; i++)
        series_add(data, samples->points[i].x, samples->points[i].y);
    Axis span = chart_x_axis(chart, 1);
    Series *line = chart_add(chart, "fit", SERIES_LINE, INK_RED, 0);
    for (int i = 0; i <= CURVE_POINTS; i++) {
        double x = lerp(span.low, span.high, (double)i / CURVE_POINTS);
        series_add(line, x, sigmoid_at(curve, x));
    }
}

static int run_fit(const Arguments *arguments)
{
    const char *source =
        strcmp(arguments->operands[0], "-") == 0 ? "standard input" : arguments->operands[0];
    Problems problems = {0};
    Samples samples = {0};
    Rows rows = {0};
    Chart chart = {0};
    if (chart_spares(arguments, arguments->operands[0], &problems) &&
        read_samples(arguments, source, &samples, &problems)) {
        Fit fit = fit_sigmoid(samples.points, samples.count);
        if (fit.status != FIT_OK && fit_has_curve(fit.status))
            problems_warn(&problems, (Place){source, 0}, "%s", fit_explain(fit.status));
        if (fit_has_curve(fit.status)) {
            fill_rows(&rows, &samples, fit, flag_given(arguments, &residuals_flag));
            fill_chart(&chart, &samples, fit.curve, flag_given(arguments, &diff_flag));
        } else {
            problems_error(&problems, (Place){source, 0}, "%s", fit_explain(fit.status));
        }
    }
    samples_free(&samples);
    return problems_report(&problems) ? deliver(arguments, &rows, &chart, true) : EXIT_BAD_INPUT;
}

const Command fit_command = {
    .name = "fit",
    .operands = "FILE.csv",
    .summary = "fit an S-curve to x,y rows",
    .group = GROUP_DESIGN,
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = FLAGS(CHART_FLAGS, &diff_flag, &residuals_flag),
    .run = run_fit,
};
