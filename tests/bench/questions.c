/* A designer's questions, as commands on all cores, and `sim --by game` at ten times the games. */
#include <math.h>

#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "support/scratch.h"

enum { REPEATS = 3 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static ProgramRun run_or_give_up(const char *const *words, const char *output)
{
    ProgramRun run = run_program(program_path(), words, output);
    if (run.status != 0)
        give_up("ramplab failed");
    return run;
}

static void time_command(const char *const *words, const char *output, double goal,
                         const char *label)
{
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        times[i] = run_or_give_up(words, output).wall;
    print_figure((Figure){median(times, REPEATS), 2, " s", {AT_MOST, goal}, "wall"}, "%s", label);
}

static void bench_one_key(void)
{
    const char *tuned = bench_file("tuned.ini", "");
    const char *check = bench_file("check.csv", "");
    time_command(WORDS("tune", "stars", "--vary", "stars.basket_width=40:300", "--goal",
                       "average.seconds=30"),
                 tuned, 5, "Tuning one key of stars");
    run_or_give_up(WORDS("sim", tuned, "--bot", "average", "--games", "10000", "--seed", "987654",
                         "--format", "csv"),
                   check);
    double error = fabs(sum_of_column(check, "seconds") / 30 - 1);
    print_figure((Figure){100 * error, 1, "%", {AT_MOST, 5}, "none"},
                 "Its error on 10,000 games with other seeds");
}

static void bench_rows(const char *format)
{
    static const char *const games[] = {"50000", "500000"};
    ProgramRun runs[2];
    for (int i = 0; i < 2; i++)
        runs[i] = run_or_give_up(WORDS("sim", "stars", "--bot", "idle", "--by", "game", "--format",
                                       format, "--games", games[i]),
                                 "/dev/null");
    print_figure((Figure){runs[1].peak_megabytes, 1, " MB", {NO_GOAL, 0}, "none"},
                 "Peak memory for 500,000 games as %s rows", format);
    print_figure(
        (Figure){runs[1].peak_megabytes / runs[0].peak_megabytes, 2, "×", {AT_MOST, 1.2}, "none"},
        "That against a tenth of the games");
    print_figure((Figure){runs[1].cpu / runs[0].cpu, 1, "×", {AT_MOST, 11}, "CPU"},
                 "Its time against a tenth of the games");
}

int main(void)
{
    bench_start();
    print_figure_heading();
    time_command(WORDS("compare", "stars", "--set", "stars.basket_width=136"), "/dev/null", 1,
                 "`compare` of stars");
    time_command(WORDS("sensitivity", "stars"), "/dev/null", 3, "`sensitivity` of stars");
    const char *ladder = bench_file("ladder.ini", "[game]\nmode = dodger\n[ladder]\nlevels = 1000\n"
                                                  "from = n - 1\nspawn = 1 + n / 1000\n");
    time_command(WORDS("check", ladder), "/dev/null", 1, "`check` of a dodger with 1,000 levels");
    bench_one_key();
    bench_rows("csv");
    bench_rows("json");
    return 0;
}
