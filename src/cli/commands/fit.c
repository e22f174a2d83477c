#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "curve/fit.h"
#include "curve/table/samples.h"
#include "design/read.h"

static const char *const decimal_marks[] = {"point", "comma", NULL};

static const Flag x_flag = {"x", "COLUMN", .help = "the column of x: a name, a number or \"row\""};
static const Flag y_flag = {"y", "COLUMN", .help = "the column of y: a name or a number"};
static const Flag where_flag = {"where", "COLUMN=VALUE", .help = "take only these rows",
                                .repeats = true};
static const Flag decimal_flag = {"decimal", "MARK", .choices = decimal_marks,
                                  .help = "the mark before a fraction"};
static const Flag keep_flag = {"keep-placeholders", .help = "fit a last 0 or 999999 too"};
static const Flag diff_flag = {"diff", .help = "fit the differences of running totals"};
static const Flag family_flag = {"family", "FAMILY", .choices = family_names,
                                 .help = "the kind of curve"};
static const Flag relative_flag = {"relative", .help = "weigh each error in proportion to its y"};
static const Flag residuals_flag = {"residuals", .help = "list the points and their residuals"};

enum { CURVE_POINTS = 200 };

typedef struct {
    const Arguments *arguments;
    Place place;
    Problems problems;
    Samples samples; /* in the order of the file */
    Point *sorted;
    bool relative;
    Fit fit;
} Fitting;

static bool read_samples(Fitting *job)
{
    const Arguments *arguments = job->arguments;
    const char *source = job->place.source;
    const FlagValues *where = flag_values(arguments, &where_flag);
    const ReadingFlags flags = {
        .x = flag_text(arguments, &x_flag),
        .y = flag_text(arguments, &y_flag),
        .where = where->texts,
        .where_count = where->count,
        .decimal = flag_text(arguments, &decimal_flag),
        .totals = flag_given(arguments, &diff_flag),
        .keep_placeholders = flag_given(arguments, &keep_flag),
    };
    Buffer bytes = {0};
    bool ok =
        strcmp(arguments->operands[0], "-") == 0
            ? file_read_open(STDIN_FILENO, source, TABLE_MOST_MEGABYTES, &bytes, &job->problems)
            : file_read(source, TABLE_MOST_MEGABYTES, &bytes, &job->problems);
    ok = ok && samples_read(&job->samples, &bytes, source, &flags, &job->problems);
    buffer_free(&bytes);
    return ok;
}

static bool fit_samples(Fitting *job)
{
    int count = job->samples.count;
    FamilyChoice choice = (FamilyChoice)flag_number(job->arguments, &family_flag, FAMILY_sigmoid);
    job->relative = flag_given(job->arguments, &relative_flag) || choice == FAMILY_auto;
    job->sorted = memory_copy(job->samples.points, (size_t)count * sizeof(Point));
    points_sort(job->sorted, count);
    job->fit = fit_points(job->sorted, count, choice, job->relative);
    if (job->fit.status >= FIT_SCATTER) {
        problems_error(&job->problems, job->place, "%s", fit_explain(&job->fit));
        return false;
    }
    if (job->fit.is_untested)
        problems_warn(&job->problems, job->place,
                      "a curve of %d values can meet any %d points, so its error is unknown; give "
                      "more points whose y is not 0",
                      job->fit.curve.value_count, job->fit.curve.value_count);
    if (fit_is_doubtful(&job->fit)) {
        Fit alternative =
            choice == FAMILY_auto ? job->fit : fit_points(job->sorted, count, FAMILY_auto, true);
        fit_warn(&job->fit, &alternative, job->samples.x_name, ADVISE_FLAGS, job->place,
                 &job->problems);
    }
    return true;
}

static void fill_result(Rows *rows, const Fitting *job)
{
    const Fit *fit = &job->fit;
    Sigmoid sigmoid =
        fit->curve.family == &sigmoid_family ? fit->curve.sigmoid : (Sigmoid){NAN, NAN, NAN};
    const double result[] = {sigmoid.limit, sigmoid.steepness, sigmoid.midpoint, fit->sse,
                             job->samples.count};
    Buffer formula = {0};
    curve_formula(&fit->curve, &formula);
    rows_columns(rows, "limit steepness midpoint sse points family worst_error:4 formula");
    ROWS_NUMBERS(rows, result);
    rows_text(rows, fit->curve.family->name);
    rows_number(rows, fit->is_untested ? NAN : fit->worst.error);
    rows_text(rows, buffer_text(&formula));
    buffer_free(&formula);
}

static void fill_residuals(Rows *rows, const Fitting *job)
{
    const Sample sample = sample_of(job->sorted, job->samples.count, job->relative);
    rows_columns(rows, "x y fitted residual error:4");
    for (int i = 0; i < sample.count; i++) {
        Point point = job->samples.points[i];
        Miss miss = curve_miss(&job->fit.curve, point, &sample);
        const double row[] = {point.x, point.y, miss.fitted, point.y - miss.fitted, miss.error};
        ROWS_NUMBERS(rows, row);
    }
}

static void fill_chart(Chart *chart, const Fitting *job)
{
    const Samples *samples = &job->samples;
    const Curve *curve = &job->fit.curve;
    Buffer title = {0};
    buffer_add(&title, curve->family->name);
    for (int i = 0; i < curve->value_count; i++)
        buffer_printf(&title, "%s %s %.5g", i ? "," : ":", curve->family->value_names[i],
                      curve->values[i]);
    chart_name(chart, buffer_text(&title), samples->x_name, samples->y_name);
    buffer_free(&title);
    if (flag_given(job->arguments, &diff_flag))
        TEXT_SET(chart->y_label, "%s for each %s", samples->y_name, samples->x_name);
    Series *data = chart_add(chart, "data", SERIES_POINTS, INK_BLUE, U'●');
    for (int i = 0; i < samples->count; i++)
        series_add(data, samples->points[i].x, samples->points[i].y);
    Series *line = chart_add(chart, "fit", SERIES_LINE, INK_RED, 0);
    for (int i = 0; i <= CURVE_POINTS; i++) {
        double x =
            lerp(job->sorted[0].x, job->sorted[samples->count - 1].x, (double)i / CURVE_POINTS);
        series_add(line, x, curve_at(curve, x));
    }
}

/* It is read back first, so that no file is written that would not open. */
static bool make_progression(Fitting *job, Document *document)
{
    const char *path = flag_text(job->arguments, &output_flag);
    if (!path)
        return true;
    if (file_is_same(path, job->arguments->operands[0])) {
        problems_error(&job->problems, (Place){path, 0},
                       "--output would write over this input; name another file, such as xp.ini");
        return false;
    }
    Buffer text = {0};
    if (fit_as_progression(&job->fit, job->relative, job->samples.y_is_xp, &text, job->place,
                           &job->problems) &&
        ini_read(document, &text, path, &job->problems))
        free(read_progression(document, &job->problems, IGNORE_PROBLEMS));
    buffer_free(&text);
    return job->problems.errors == 0;
}

static int run_fit(const Arguments *arguments)
{
    const FlagValues *where = flag_values(arguments, &where_flag);
    for (int i = 0; i < where->count; i++)
        if (!strchr(where->texts[i], '='))
            return usage_error("--where takes COLUMN=VALUE, such as --where class=mage");

    const char *path = arguments->operands[0];
    Fitting job = {arguments, .place = {strcmp(path, "-") == 0 ? "standard input" : path, 0}};
    Document progression = {0};
    bool fitted = read_samples(&job) && fit_samples(&job) && make_progression(&job, &progression);
    problems_report(&job.problems);
    int status = EXIT_BAD_INPUT;
    if (fitted) {
        Rows rows = {0};
        Chart chart = {0};
        (flag_given(arguments, &residuals_flag) ? fill_residuals : fill_result)(&rows, &job);
        fill_chart(&chart, &job);
        status = deliver(arguments, &rows, &chart, true);
    }
    if (status == EXIT_SUCCESS && flag_given(arguments, &output_flag))
        status = deliver_document(arguments, &progression);
    document_free(&progression);
    free(job.sorted);
    free(job.samples.points);
    return status;
}

const Command fit_command = {
    .name = "fit",
    .operands = "FILE.csv",
    .summary = "fit a curve to a table of levels",
    .page = "curves.md#fitting-a-table",
    .group = GROUP_DESIGN,
    .flags = FLAGS(&x_flag, &y_flag, &where_flag, &decimal_flag, &keep_flag, &diff_flag,
                   &family_flag, &relative_flag, &residuals_flag, &output_flag, CHART_FLAGS),
    .run = run_fit,
};
