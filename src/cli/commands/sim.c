#include <stdlib.h>
#include <unistd.h>

#include "base/maths.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "cli/sim/sim.h"

static const char *const grouping_names[] = {"summary", "level", "second", "game", NULL};

static const Flag by_flag = {"by", "ROWS", .help = "what each row stands for",
                             .choices = grouping_names};
static const Flag detail_flag = {"detail", .help = "print every table, and a chart"};
static const Flag record_flag = {"record", "DIR", .help = "write a recording of each game here"};

enum { USUAL_GAMES = 1000 };

/* For each thread: enough that threads seldom wait, and so few that rows still come often. */
enum { PART_GAMES = 512 };

/* Plays each trial a part at a time, and forgets each part once it is printed. */
static int stream_games(const Arguments *arguments, Experiment *experiment)
{
    const BatchPlan plan = experiment->plan;
    RowPrinter printer = row_printer_start(arguments, experiment, &data_forms[BY_GAME]);
    ProgressLine line;
    Progress progress = progress_line_start(&line, "Playing", NULL);
    line.hidden |= isatty(STDOUT_FILENO); /* it would be mixed with the rows */
    bool going = true;
    for (int i = 0; i < experiment->trial_count; i++) {
        BatchPlan part = plan;
        for (int played = 0; going && played < plan.games; played += part.games) {
            part.first_game = plan.first_game + played;
            part.games = min_int(PART_GAMES * plan.jobs, plan.games - played);
            line.part = (double)part.games / plan.games / experiment->trial_count;
            going = batch_run(&experiment->trials[i], 1, part, progress) && !ferror(stdout);
            line.done += line.part;
            row_printer_add(&printer, i);
            trial_free(&experiment->trials[i]);
        }
    }
    progress_line_finish(&line);
    row_printer_finish(&printer);
    if (!going && !ferror(stdout))
        note_interruption();
    return going ? EXIT_SUCCESS : EXIT_INTERRUPTED;
}

static void print_report(const Arguments *arguments, const Experiment *experiment)
{
    if (output_format(arguments) != FORMAT_TABLE || experiment->grouping == BY_GAME) {
        print_experiment_rows(arguments, experiment);
        return;
    }
    Buffer text = {0};
    describe_experiment(experiment, &text);
    print_text(arguments, &text);
    print_experiment_rows(arguments, experiment);
    explain_columns(experiment, &text);
    print_text(arguments, &text);
    /* Under the plain answer, a chart would push it off the screen. */
    bool is_plain = experiment->grouping == BY_SUMMARY && !experiment->detailed;
    if (experiment->sweep_count > 1 || (is_plain && experiment->sweep_count == 0))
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
                             .keeps_texts = flag_given(arguments, &record_flag),
                             .detailed = flag_given(arguments, &detail_flag)};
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
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, BATCH_FLAGS, &bot_flag, &by_flag, &detail_flag,
                   &sweep_flag, &first_game_flag, &record_flag),
    .run = run_sim,
};
