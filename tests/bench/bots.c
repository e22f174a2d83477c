/* How fast the bots play: alone, on two threads, in a forecast and for the tuner. */
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "lab/forecast.h"
#include "modes/list.h"
#include "support/scratch.h"

enum { REPEATS = 5, USUAL_GAMES = 1000 };

typedef struct {
    double wall;
    double cpu;
    double frames;
    double median_seconds; /* of the first bot's games */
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
    run.median_seconds = trial_summary(&trials[0]).seconds.median.value;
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
            forecast_start(&forecast, draft.now.design, 1);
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

static void run_tune(const char *goal, const char *output)
{
    pid_t child = fork();
    if (child == 0) {
        dup2(open(output, O_WRONLY), STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execl(program_path(), "ramplab", "tune", "stars", "--vary", "stars.basket_width=40:300",
              "--goal", goal, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        give_up("ramplab tune did not meet its goal");
}

static void bench_tune(void)
{
    enum { WANTED_SECONDS = 30, OTHER_SEED = 987654 };
    const char *path = bench_file("tuned.ini", "");
    char *goal = format_new("average.seconds=%d", WANTED_SECONDS);
    double started = clock_seconds();
    run_tune(goal, path);
    double took = clock_seconds() - started;

    Draft draft;
    bench_open_design(&draft, path);
    BatchPlan plan = plan_of(10 * USUAL_GAMES, processor_count());
    plan.seed = OTHER_SEED;
    double reached = play(draft.now.design, BOT_AVERAGE, 1, plan).median_seconds;
    print_figure_heading();
    print_figure((Figure){took, 2, " s", {AT_MOST, 5}, "wall"}, "Tuning one key of stars");
    print_figure((Figure){100 * fabs(reached / WANTED_SECONDS - 1), 1, "%", {AT_MOST, 5}, "none"},
                 "Its error on 10,000 games with other seeds");
    draft_free(&draft);
    free(goal);
}

int main(void)
{
    bench_start();
    bench_bots();
    puts("");
    bench_scaling();
    puts("");
    bench_forecast();
    puts("");
    bench_tune();
    return 0;
}
