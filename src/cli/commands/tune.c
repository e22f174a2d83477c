#include <stdlib.h>

#include "cli/command.h"
#include "cli/lab.h"

static const Flag goal_flag = {
    "goal", "BOT.METRIC=VALUE",
    .help = "or <VALUE, >VALUE or =LO:HI; seconds and score are the median game's (repeats)",
    .repeats = true};
static const Flag tolerance_flag = {"tolerance", "SHARE", .help = "how near counts as met (0.05)",
                                    .min = 0.001, .max = 1};
static const Flag strict_flag = {"strict",
                                 .help = "allow no warning that check did not already give"};

/* For the limits, a search counts as this many designs played in full. */
enum { DESIGNS_IN_A_SEARCH = 25 };

static int answer(const Arguments *arguments, Brief brief)
{
    ProgressLine progress;
    Problems problems = {0};
    Solution solution = {.designs_tried = 0};
    brief.progress = progress_line_start(&progress, "Trying design", &solution.designs_tried);
    bool found = solve(&brief, &solution, &problems);
    progress_line_finish(&progress);
    problems_report(&problems);
    if (!found)
        return solution.cancelled ? EXIT_INTERRUPTED : EXIT_BAD_INPUT;

    /* Even on standard output, a design that is not confirmed would end up in a file. */
    int status = solution.cancelled ? EXIT_INTERRUPTED
                                    : deliver_document(arguments, &solution.resolved.document);
    fflush(stdout);
    problems_print(&solution.resolved.warnings, stderr);
    Buffer text = {0};
    describe_solution(&brief, &solution, &text);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
    resolved_free(&solution.resolved);
    return solution.cancelled || all_goals_are_met(&brief, &solution) ? status : EXIT_BAD_INPUT;
}

/* Each flag takes the place of the brief's lines of its kind. */
static int read_brief(Brief *brief, Draft *draft, const Arguments *arguments)
{
    const FlagValues *goals = flag_values(arguments, &goal_flag);
    int status = EXIT_SUCCESS;
    while (status == EXIT_SUCCESS && brief->goal_count < goals->count) {
        int next = brief->goal_count++;
        status = read_goal(&brief->goals[next], goals->texts[next], draft, arguments);
    }
    if (status == EXIT_SUCCESS)
        status = read_varied_keys(draft, arguments, true, brief->keys);
    if (status != EXIT_SUCCESS)
        return status;
    Problems problems = {0};
    if (brief->goal_count == 0)
        brief_read_goals(brief, &problems);
    if (brief->key_count == 0)
        brief_read_keys(brief, &problems);
    for (int i = 0; i < brief->goal_count; i++)
        brief->goals[i].tolerance = flag_number(arguments, &tolerance_flag, USUAL_TOLERANCE);
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int run_tune(Draft *draft, const Arguments *arguments)
{
    Brief brief = {.base = &draft->now,
                   .key_count = flag_values(arguments, &vary_flag)->count,
                   .strict = flag_given(arguments, &strict_flag),
                   .plan = batch_plan_from(arguments, BRIEF_GAMES)};
    if (brief.key_count > MOST_VARIED_KEYS)
        return usage_error("--vary is given too often; the limit is %d", MOST_VARIED_KEYS);
    int status = read_brief(&brief, draft, arguments);
    if (status != EXIT_SUCCESS)
        return status;
    if (brief.key_count == 0 || brief.goal_count == 0)
        return usage_error("tune needs --vary and --goal, such as --vary game.gap --goal "
                           "novice.seconds=30, or a design whose [brief] has them");
    BotList bots;
    bots.count = brief_bots(&brief, bots.kinds);
    note_unplayed_bots(draft->now.design, arguments, &bots);
    double games = (double)DESIGNS_IN_A_SEARCH * bots.count * brief.plan.games;
    status = workload_check(&(Trial){.design = draft->now.design}, 1, games, brief_seconds(&brief));
    return status == EXIT_SUCCESS ? answer(arguments, brief) : status;
}

const Command tune_command = {
    .name = "tune",
    .operands = "DESIGN",
    .summary = "search for values that meet a brief",
    .page = "forecasts.md#tune",
    .group = GROUP_ANALYSE,
    .flags = FLAGS(DESIGN_FLAGS, BATCH_FLAGS, &vary_flag, &goal_flag, &tolerance_flag, &strict_flag,
                   &output_flag),
    .run_on = run_tune,
};
