/*
 * Two keys for two goals: novices last 30 s and experts 150 s, by the basket's width and the last
 * level's spawn. Both keys move both goals, so few designs meet them.
 */
#include <stdlib.h>

#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "support/scratch.h"

enum { SEEDS = 12 };

static ProgramRun tune(const char *program, int seed)
{
    char *design = released_design("stars");
    char *digits = format_new("%d", seed);
    const char *const words[] = {"tune",   design,
                                 "--seed", digits,
                                 "--vary", "stars.basket_width=60:300",
                                 "--vary", "level.Meteors.spawn=1:4",
                                 "--goal", "novice.seconds=30",
                                 "--goal", "expert.seconds=150",
                                 NULL};
    ProgramRun run = run_program(program, words, "/dev/null");
    free(digits);
    free(design);
    return run;
}

int main(void)
{
    bench_start();
    double walls[SEEDS];
    double cpus[SEEDS];
    int met = 0;
    for (int i = 0; i < SEEDS; i++) {
        ProgramRun run = tune(program_path(), i + 1);
        walls[i] = run.wall;
        cpus[i] = run.cpu;
        met += run.status == 0;
    }
    print_figure_heading();
    print_figure((Figure){median(walls, SEEDS), 1, " s", {AT_MOST, 39.0 / 4}, "wall"},
                 "Tuning two keys of stars for two goals");
    print_figure((Figure){met, 0, " of 12", {AT_LEAST, SEEDS}, "none"},
                 "Seeds on which both are met");
    if (baseline_program())
        print_figure((Figure){tune(baseline_program(), 1).cpu / median(cpus, SEEDS),
                              1,
                              "×",
                              {AT_LEAST, 4},
                              "CPU"},
                     "Its speed against BASELINE");
    return 0;
}
