/* The largest inputs that are allowed, and a tenth of each to show that cost is in proportion. */
#include <stdlib.h>

#include "base/file.h"
#include "base/random.h"
#include "bench/support/bench.h"
#include "curve/fit.h"
#include "curve/samples.h"

enum { LOADS = 21, FITS = 3 };

static double load_milliseconds(int levels)
{
    Buffer text = {0};
    buffer_add(&text, "[game]\nmode = stars\n\n[difficulty]\nrule = table\n");
    for (int i = 0; i < levels; i++)
        buffer_printf(&text, "\n[level.Step %d]\nfrom = %d\nspeed = %g ; faster\nspawn = %g\n",
                      i + 1, 3 * i, 1 + 0.001 * i, 1 + 0.0005 * i);
    const char *path = bench_file("ladder.ini", buffer_text(&text));
    buffer_free(&text);
    double times[LOADS];
    for (int i = 0; i < LOADS; i++) {
        double started = cpu_seconds();
        Draft draft;
        bench_open_design(&draft, path);
        times[i] = cpu_seconds() - started;
        draft_free(&draft);
    }
    return 1000 * median(times, LOADS);
}

static double fit_seconds(int rows)
{
    const Sigmoid truth = {200, 0.1, 50};
    Random noise = {1};
    Buffer text = {0};
    buffer_add(&text, "level,minutes\n");
    for (int i = 0; i < rows; i++) {
        double x = 100.0 * i / rows;
        buffer_printf(&text, "%g,%g\n", x, sigmoid_at(truth, x) + 5 * random_normal(&noise));
    }
    const char *path = bench_file("points.csv", buffer_text(&text));
    buffer_free(&text);
    double times[FITS];
    for (int i = 0; i < FITS; i++) {
        double started = cpu_seconds();
        Problems problems = {0};
        Samples samples = {0};
        if (!file_read(path, SAMPLES_MOST_MEGABYTES, &text, &problems) ||
            !samples_read(&samples, &text, path, &problems))
            give_up("the points were refused");
        Fit fit = fit_sigmoid(samples.points, samples.count);
        times[i] = cpu_seconds() - started;
        if (fit.status != FIT_OK || fabs(fit.curve.limit / truth.limit - 1) > 0.01)
            give_up("the fit missed the curve");
        samples_free(&samples);
        buffer_free(&text);
    }
    return median(times, FITS);
}

static void bench_files(void)
{
    print_figure_heading();
    print_figure((Figure){load_milliseconds(MOST_LEVELS), 1, " ms", {AT_MOST, 20}, "CPU"},
                 "Loading a design of 1,000 levels");
    print_figure((Figure){load_milliseconds(MOST_LEVELS / 10), 1, " ms", {NO_GOAL, 0}, "CPU"},
                 "Loading a design of 100 levels");
    print_figure((Figure){fit_seconds(SAMPLES_MOST_ROWS), 2, " s", {AT_MOST, 5}, "CPU"},
                 "Reading and fitting 100,000 CSV rows");
    print_figure((Figure){fit_seconds(SAMPLES_MOST_ROWS / 10), 2, " s", {NO_GOAL, 0}, "CPU"},
                 "Reading and fitting 10,000 CSV rows");
}

int main(void)
{
    bench_start();
    bench_files();
    return 0;
}
