/*
 * Two keys for two goals: novices last 30 s and experts 150 s, by the basket's width and the last
 * level's spawn. Both keys move both goals, so few designs meet them.
 */
#include <stdlib.h>

#include "base/number.h"
#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "support/scratch.h"

enum { SEEDS = 12 };

static ProgramRun tune(int seed)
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
    ProgramRun run = run_program(program_path(), words, "/dev/null");
    free(digits);
    free(design);
    return run;
}

/* The dodger's games cost most, but these goals leave room. */
static void time_roomy_brief(void)
{
    enum { RUNS = 5 };
    double cpus[RUNS];
    for (int i = 0; i < RUNS; i++) {
        Digits seed = number_exact(i + 1);
        const char *const words[] = {"tune",   "dodger",
                                     "--seed", seed.text,
                                     "--vary", "game.gap=2:30",
                                     "--vary", "dodger.max_speed=2:12",
                                     "--goal", "novice.seconds=30:40",
                                     "--goal", "expert.seconds<180",
                                     NULL};
        ProgramRun run = run_program(program_path(), words, "/dev/null");
        if (run.status != 0)
            give_up("tune did not meet the dodger's goals");
        cpus[i] = run.cpu;
    }
    print_figure((Figure){median(cpus, RUNS), 1, " s", {AT_MOST, 13}, "CPU"},
                 "Tuning two keys of the dodger for two ranges, median of 5 seeds");
}

int main(void)
{
    bench_start();
    double walls[SEEDS];
    int met = 0;
    for (int i = 0; i < SEEDS; i++) {
        ProgramRun run = tune(i + 1);
        walls[i] = run.wall;
        met += run.status == 0;
    }
    print_figure_heading();
    print_figure((Figure){median(walls, SEEDS), 1, " s", {AT_MOST, 39.0 / 4}, "wall"},
                 "Tuning two keys of stars for two goals");
    print_figure((Figure){met, 0, " of 12", {AT_LEAST, SEEDS}, "none"},
                 "Seeds on which both are met");
    time_roomy_brief();
    return 0;
}
