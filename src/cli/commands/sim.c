#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/experiment.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "lab/summary.h"

static const char *const grouping_names[] = {"summary", "level", "second", "game", NULL};

static const Flag by_flag = {"by", "ROWS", .help = "a row for each level, second or game",
                             .choices = grouping_names};

enum { USUAL_GAMES = 1000, MOST_GAMES_IN_ALL = 50000000, MOST_TRIALS_DESCRIBED = 12 };

static void print_endings(const Arguments *arguments, const Experiment *experiment,
                          Grouping grouping)
{
    static const char *const keys[] = {
        [BY_SUMMARY] = "Medians come with (95% intervals); a spread is the middle half.",
        [BY_LEVEL] = "died is a share of the games that reach a level; ended, of all games.",
        [BY_SECOND] = "alive is the share still playing, with its 95% interval."};
    Buffer text = {0};
    buffer_printf(&text, "\n%d game%s each. %s\n", experiment->trials[0].count,
                  plural(experiment->trials[0].count), keys[grouping]);
    for (int i = 0; i < experiment->trial_count && experiment->trial_count <= MOST_TRIALS_DESCRIBED;
         i++) {
        const Trial *trial = &experiment->trials[i];
        int level = trial_summary(trial).end_level;
        char label[160];
        char line[400];
        trial_label(experiment, i, true, label, sizeof label);
        if (level < 0)
            TEXT_SET(line, "%s: no game ended before the cap.", label);
        else
            TEXT_SET(line, "%s: most games end at %s (%.0f%% of all).", label,
                     trial->design->levels[level].name,
                     100 * trial_level_summary(trial, level).ended);
        buffer_add_printable(&text, line);
        buffer_add(&text, "\n");
    }
    print_text(arguments, &text);
}

static int report(const Arguments *arguments, const Experiment *experiment)
{
    Grouping grouping = (Grouping)flag_number(arguments, &by_flag, BY_SUMMARY);
    Rows rows = {0};
    experiment_rows(experiment, grouping, output_format(arguments), &rows);
    print_rows(arguments, &rows);
    rows_free(&rows);

    bool for_people = output_format(arguments) == FORMAT_TABLE && grouping != BY_GAME;
    if (for_people)
        print_endings(arguments, experiment, grouping);
    if (experiment->sweep_count > 1) {
        Buffer svg = {0};
        if (!flag_given(arguments, &svg_flag))
            return EXIT_SUCCESS;
        experiment_heat_map(experiment, &svg);
        return write_file(flag_text(arguments, &svg_flag), &svg);
    }
    Chart chart = {0};
    if (for_people || flag_given(arguments, &svg_flag))
        experiment_chart(experiment, grouping, &chart);
    if (for_people)
        print_chart(arguments, &chart);
    int status = write_chart(arguments, &chart);
    chart_free(&chart);
    return status;
}

static int run(const Arguments *arguments, Experiment *experiment)
{
    BatchPlan plan = batch_plan_from(arguments, USUAL_GAMES);
    if ((double)plan.games * experiment->trial_count > MOST_GAMES_IN_ALL)
        return usage_error("that is too many games in all; the limit is 50 million, so split the "
                           "run with --first-game");
    if (experiment->sweep_count > 2 && flag_given(arguments, &svg_flag))
        return usage_error("--svg can draw up to two sweeps");
    experiment->seconds = plan.seconds;
    Meter meter;
    meter_start(&meter, "Playing", NULL);
    bool finished = batch_run(experiment->trials, experiment->trial_count, plan,
                              (Progress){meter_report, &meter});
    meter_finish(&meter);
    if (!finished)
        fputs("ramplab: interrupted; these are the games that were finished\n", stderr);
    int status = report(arguments, experiment);
    return finished ? status : EXIT_INTERRUPTED;
}

static int run_sim(const Arguments *arguments)
{
    Experiment experiment;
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
    .group = GROUP_ANALYSE,
    .fewest_operands = 1,
    .most_operands = 64,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, BATCH_FLAGS, &bot_flag, &by_flag, &sweep_flag,
                   &first_game_flag),
    .run = run_sim,
};
