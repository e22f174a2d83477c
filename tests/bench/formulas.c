/* The longest ladder that formulas can make: loading it, and one nudge of a constant. */
#include "base/text.h"
#include "bench/support/bench.h"

enum { LOADS = 21 };

static const char design[] = "[game]\nmode = stars\n[difficulty]\nallow_dips = on\n"
                             "[constants]\ngrowth = 1.001\n"
                             "[ladder]\nlevels = 1000\nfrom = 5 * (n - 1)\n"
                             "speed = growth ^ (n - 1)\nspawn = 1 + 0.2 * mod(n - 1, 5)\n"
                             "window = 1 - sigmoid(n, 0.3, 0.01, 500)\n"
                             "multiplier = 1 + floor(n / 250)\nnoise = 0.5 + 0.5 * sin(n / 20)\n"
                             "[level.10]\nspawn = 2\n";

static double nudge_seconds(Draft *draft)
{
    Edits edits = {0};
    edits_set(&edits, "constants", "growth", "1.002");
    double started = cpu_seconds();
    if (!draft_edit(draft, &edits, &(Problems){0}))
        give_up("the edit was refused");
    double seconds = cpu_seconds() - started;
    edits_free(&edits);
    return seconds;
}

int main(void)
{
    bench_start();
    const char *path = bench_file("formulas.ini", design);
    double loads[LOADS];
    double nudges[LOADS];
    for (int i = 0; i < LOADS; i++) {
        double started = cpu_seconds();
        Draft draft;
        bench_open_design(&draft, path);
        loads[i] = cpu_seconds() - started;
        nudges[i] = nudge_seconds(&draft);
        draft_free(&draft);
    }
    print_figure_heading();
    print_figure((Figure){1000 * median(loads, LOADS), 1, "ms", {AT_MOST, 20}, "CPU"},
                 "Load and check 1,000 levels from six formulas");
    print_figure((Figure){1000 * median(nudges, LOADS), 1, "ms", {AT_MOST, 20}, "CPU"},
                 "Change one of their constants");
    return 0;
}
