/* How fast the bots play: alone, on two threads, in a forecast, and against an earlier release. */
#include <poll.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "lab/forecast.h"
#include "modes/list.h"
#include "support/scratch.h"

enum { REPEATS = 3, PAIRS = 3, USUAL_GAMES = 1000 };

typedef struct {
    double wall;
    double cpu;
    double frames;
} Run;

static BatchPlan plan_of(int games, int jobs)
{
    return (BatchPlan){
        .games = games, .first_game = 1, .seed = 1, .seconds = FORECAST_SECONDS, .jobs = jobs};
}

static Run play(const Design *design, BotKind first_bot, int bot_count, BatchPlan plan)
{
    Trial trials[HUMAN_BOTS];
    for (int i = 0; i < bot_count; i++)
        trials[i] = (Trial){.design = design, .bot = (BotKind)((int)first_bot + i)};
    double wall = clock_seconds();
    double cpu = cpu_seconds();
    batch_run(trials, bot_count, plan, (Progress){0});
    Run run = {.wall = clock_seconds() - wall, .cpu = cpu_seconds() - cpu};
    for (int i = 0; i < bot_count; i++) {
        run.frames += trial_summary(&trials[i]).frames;
        trial_free(&trials[i]);
    }
    return run;
}

static double frames_a_second(const Design *design, BotKind bot)
{
    double rates[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        Run run = play(design, bot, 1, plan_of(USUAL_GAMES, 1));
        rates[i] = run.frames / run.cpu;
    }
    return median(rates, REPEATS);
}

static void bench_bots(void)
{
    static const struct {
        const char *name;
        int millions;
    } goals[] = {{"stars", 30}, {"rhythm", 40}, {"dodger", 2}};
    print_heading((const char *[]){"Million frames a CPU second", "novice", "average", "expert",
                                   "Goal", NULL});
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Draft draft;
        bench_open_design(&draft, goals[i].name);
        printf("| %s ", goals[i].name);
        for (BotKind bot = 0; bot < BOT_IDLE; bot++) {
            double rate = frames_a_second(draft.now.design, bot);
            print_cell(rate / 1e6, 1, (Bound){AT_LEAST, goals[i].millions});
        }
        printf("| ≥ %d |\n", goals[i].millions);
        draft_free(&draft);
    }
}

static void bench_scaling(void)
{
    Draft draft;
    bench_open_design(&draft, "stars");
    const Design *design = draft.now.design;
    double times[REPEATS];
    double speedups[REPEATS];
    double growths[REPEATS];
    /* Each ratio is of runs that are next to each other, since a machine's speed drifts. */
    for (int i = 0; i < REPEATS; i++) {
        Run one = play(design, 0, HUMAN_BOTS, plan_of(USUAL_GAMES, 1));
        Run tenfold = play(design, 0, HUMAN_BOTS, plan_of(10 * USUAL_GAMES, 1));
        Run two = play(design, 0, HUMAN_BOTS, plan_of(10 * USUAL_GAMES, 2));
        times[i] = one.cpu;
        speedups[i] = tenfold.wall / two.wall;
        growths[i] = tenfold.cpu / one.cpu;
    }
    print_figure_heading();
    print_figure((Figure){median(times, REPEATS), 2, " s", {AT_MOST, 0.5}, "CPU"},
                 "1,000 stars games for each of three bots, on one thread");
    print_figure((Figure){median(growths, REPEATS), 1, "×", {AT_MOST, 11}, "CPU"},
                 "Time for ten times the games");
    print_figure((Figure){median(speedups, REPEATS), 2, "×", {AT_LEAST, 1.8}, "wall"},
                 "Speed of two threads against one, on those");
    draft_free(&draft);
}

static void bench_forecast(void)
{
    print_figure_heading();
    for (int mode = 0; mode_names[mode]; mode++) {
        double waits[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            double started = clock_seconds();
            Draft draft;
            bench_open_design(&draft, mode_names[mode]);
            Forecast forecast = {0};
            forecast_request(&forecast,
                             (ForecastRequest){draft.now.design, .holds_levels = true, .jobs = 1});
            while (forecast.now.games == 0) {
                poll(NULL, 0, clock_poll_timeout(forecast_deadline(&forecast)));
                forecast_update(&forecast, clock_seconds());
            }
            waits[i] = clock_seconds() - started;
            forecast_free(&forecast);
            draft_free(&draft);
        }
        print_figure((Figure){1000 * median(waits, REPEATS), 0, " ms", {AT_MOST, 100}, "wall"},
                     "First forecast of %s", mode_names[mode]);
    }
}

/* Through `sim`, which is all that two releases have in common. Returns frames a CPU second. */
static double speed_of_program(const char *program, const char *design)
{
    const char *const words[] = {"sim", design, "--jobs", "1", "--format", "csv", NULL};
    const char *output = bench_file("sim.csv", "");
    ProgramRun run = run_program(program, words, output);
    if (run.status != 0)
        give_up("ramplab sim failed");
    return sum_of_column(output, "frames") / run.cpu;
}

/* Both play the designs of release 1.0.0, so that only the code differs. */
static void bench_against(const char *baseline)
{
    static const char *const designs[] = {"stars", "rhythm", "dodger", "targeting"};
    print_heading((const char *[]){"Million frames a CPU second", "BASELINE", "This program",
                                   "Ratio", "Goal", NULL});
    for (int i = 0; i < COUNT_OF(designs); i++) {
        char *path = released_design(designs[i]);
        double theirs[PAIRS];
        double ours[PAIRS];
        double ratios[PAIRS];
        for (int pair = 0; pair < PAIRS; pair++) {
            theirs[pair] = speed_of_program(baseline, path);
            ours[pair] = speed_of_program(program_path(), path);
            ratios[pair] = ours[pair] / theirs[pair];
        }
        printf("| %s ", designs[i]);
        print_cell(median(theirs, PAIRS) / 1e6, 1, (Bound){NO_GOAL, 0});
        print_cell(median(ours, PAIRS) / 1e6, 1, (Bound){NO_GOAL, 0});
        print_cell(median(ratios, PAIRS), 2, (Bound){AT_LEAST, 0.9});
        puts("| ≥ 0.9 |");
        free(path);
    }
}

int main(void)
{
    bench_start();
    bench_bots();
    puts("");
    if (baseline_program()) {
        bench_against(baseline_program());
        puts("");
    }
    bench_scaling();
    puts("");
    bench_forecast();
    return 0;
}
