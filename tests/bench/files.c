/* The largest inputs that are allowed, and a tenth of each to show that cost is in proportion. */
#include <stdlib.h>

#include "bench/support/bench.h"

enum { LOADS = 21 };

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

static void bench_files(void)
{
    print_figure_heading();
    print_figure((Figure){load_milliseconds(MOST_LEVELS), 1, " ms", {AT_MOST, 20}, "CPU"},
                 "Loading a design of 1,000 levels");
    print_figure((Figure){load_milliseconds(MOST_LEVELS / 10), 1, " ms", {NO_GOAL, 0}, "CPU"},
                 "Loading a design of 100 levels");
}

int main(void)
{
    bench_start();
    bench_files();
    return 0;
}
