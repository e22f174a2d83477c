#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "cli/sim/sim.h"

static const char *const grouping_names[] = {"summary", "level", "second", "game", NULL};

static const Flag by_flag = {"by", "ROWS", .help = "what each row stands for",
                             .choices = grouping_names};
static const Flag record_flag = {"record", "DIR", .help = "write a recording of each game here"};

enum { USUAL_GAMES = 1000, FIRST_PART_GAMES = 64, MOST_PART_GAMES = 4096 };

/* Parts grow until they take this long: threads then seldom wait, and rows still come often. */
static const double part_seconds = 0.25;

/* Plays one trial a part at a time, and forgets each part once it is printed. */
static bool stream_trial(Experiment *experiment, int index, RowPrinter *printer,
                         ProgressLine *progress)
{
    Trial *trial = &experiment->trials[index];
    double all_games = (double)experiment->plan.games * experiment->trial_count;
    BatchPlan part = experiment->plan;
    part.games = max_int(FIRST_PART_GAMES, part.jobs);
    bool going = true;
    for (int left = experiment->plan.games; going && left > 0;) {
        double started = clock_seconds();
        part.games = min_int(part.games, left);
        progress->part = part.games / all_games;
        going = batch_run(trial, 1, part, (Progress){progress_line_report, progress}) &&
                !ferror(stdout);
        progress->done += progress->part;
        row_printer_add(printer, index);
        trial_free(trial);
        left -= part.games;
        part.first_game += part.games;
        if (clock_seconds() - started < part_seconds)
            part.games = min_int(2 * part.games, MOST_PART_GAMES);
    }
    return going;
}

static int stream_games(const Arguments *arguments, Experiment *experiment)
{
    RowPrinter printer = row_printer_start(arguments, experiment);
    ProgressLine progress;
    progress_line_start(&progress, "Playing", NULL);
    progress.hidden |= isatty(STDOUT_FILENO); /* it would be mixed with the rows */
    bool going = true;
    for (int i = 0; going && i < experiment->trial_count; i++)
        going = stream_trial(experiment, i, &printer, &progress);
    progress_line_finish(&progress);
    row_printer_finish(&printer);
    if (!going && !ferror(stdout))
        note_interruption();
    return going ? EXIT_SUCCESS : EXIT_INTERRUPTED;
}

static void print_report(const Arguments *arguments, const Experiment *experiment)
{
    print_experiment_rows(arguments, experiment);
    if (output_format(arguments) != FORMAT_TABLE || experiment->grouping == BY_GAME)
        return;
    Buffer text = {0};
    describe_experiment(experiment, &text);
    print_text(arguments, &text);
    if (experiment->sweep_count > 1)
        return;
    Chart chart = {0};
    experiment_chart(experiment, &chart);
    print_chart(arguments, &chart);
    chart_free(&chart);
}

static int run(const Arguments *arguments, Experiment *experiment)
{
    const char *folder = flag_text(arguments, &record_flag);
    bool draws = flag_given(arguments, &svg_flag);
    if (experiment->sweep_count > 2 && draws)
        return usage_error("--svg can draw up to two sweeps");
    int status = workload_check(experiment->trials, experiment->trial_count, experiment->plan.games,
                                experiment->plan.seconds);
    if (status == EXIT_SUCCESS && folder)
        status = prepare_recordings(experiment, folder);
    if (status != EXIT_SUCCESS)
        return status;
    if (experiment->grouping == BY_GAME && !draws && !folder)
        return stream_games(arguments, experiment);

    bool whole = play_with_progress(experiment->trials, experiment->trial_count, experiment->plan);
    print_report(arguments, experiment);
    if (!whole)
        return EXIT_INTERRUPTED;
    status = draws ? write_experiment_svg(arguments, experiment) : EXIT_SUCCESS;
    int recorded = folder ? write_recordings(experiment, folder) : EXIT_SUCCESS;
    return recorded == EXIT_SUCCESS ? status : recorded;
}

static int run_sim(const Arguments *arguments)
{
    Experiment experiment = {.plan = batch_plan_from(arguments, USUAL_GAMES),
                             .grouping = (Grouping)flag_number(arguments, &by_flag, BY_SUMMARY),
                             .keeps_texts = flag_given(arguments, &record_flag)};
    int status = experiment_plan(&experiment, arguments);
    if (status == EXIT_SUCCESS)
        status = run(arguments, &experiment);
    experiment_free(&experiment);
    return status;
}

const Command sim_command = {
    .name = "sim",
    .operands = "DESIGN...",
    .summary = "let bots play thousands of games",
    .page = "forecasts.md#sim",
    .group = GROUP_ANALYSE,
    .most_operands = 64,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, BATCH_FLAGS, &bot_flag, &by_flag, &sweep_flag,
                   &first_game_flag, &record_flag),
    .run = run_sim,
};
