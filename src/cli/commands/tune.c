#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "lab/solver.h"

static const Flag vary_flag = {"vary", "KEY=LO:HI", .help = "a key that may change (up to 8)",
                               .repeats = true};
static const Flag goal_flag = {"goal", "BOT.METRIC=VALUE",
                               .help = "for seconds, score or hit_rate (repeats)", .repeats = true};
static const Flag tolerance_flag = {"tolerance", "SHARE", .help = "how near counts as met (0.05)",
                                    .min = 0.001, .max = 1};

/* Enough that a median is good to about 1%, well inside the usual tolerance. */
enum { USUAL_GAMES = 4000 };

static const double usual_tolerance = 0.05;

static int read_goal(Goal *goal, const char *argument)
{
    char *text = memory_string(argument);
    char *equals = strchr(text, '=');
    char *dot = strchr(text, '.');
    Buffer why = {0};
    if (!equals || !dot || dot > equals || !parse_numbers(equals + 1, &goal->wanted, 1)) {
        buffer_add(&why, "this is not BOT.METRIC=VALUE; write, for example, novice.seconds=30");
    } else {
        *equals = *dot = '\0';
        int bot = name_index(text, bot_names);
        int metric = name_index(dot + 1, metric_names);
        if (bot < 0 || metric < 0) {
            buffer_printf(&why, "there is no such %s; ", bot < 0 ? "bot" : "metric");
            nearest_explain(bot < 0 ? text : dot + 1, bot < 0 ? bot_names : metric_names, &why);
        } else if (goal->wanted <= 0 || goal->wanted > (metric == METRIC_HIT_RATE  ? 1
                                                        : metric == METRIC_SECONDS ? 50000
                                                                                   : 1e15)) {
            buffer_add(&why, "the value is out of range; use more than 0, and up to 1 for hit_rate "
                             "or 50000 for seconds");
        }
        goal->bot = (BotKind)bot;
        goal->metric = (Metric)metric;
    }
    int status =
        why.length ? usage_error("--goal %s: %s", excerpt(argument).text, why.bytes) : EXIT_SUCCESS;
    buffer_free(&why);
    free(text);
    return status;
}

static int read_varied_key(Solver *solver, const char *argument)
{
    const char *equals = strchr(argument, '=');
    double range[2];
    if (!equals || !parse_numbers(equals + 1, range, 2) || range[0] >= range[1])
        return usage_error(
            "--vary %s is not KEY=LO:HI with LO below HI; write, for example, game.gap=30:90",
            excerpt(argument).text);
    Section section;
    const Option *option = find_numeric_key(solver->draft, "--vary", argument, &section);
    if (!option)
        return EXIT_BAD_INPUT;
    for (int i = 0; i < solver->key_count; i++)
        if (solver->keys[i].option == option && strcmp(solver->keys[i].section, section.name) == 0)
            return usage_error("--vary %s names a key twice; keep one", excerpt(argument).text);

    Problems problems = {0};
    Option bare = *option;
    bare.offset = 0;
    for (int end = 0; end < 2; end++) {
        union {
            int whole;
            double number;
        } unused;
        Buffer why = {0};
        if (!option_parse(&bare, number_exact(range[end]).text, &unused, &why))
            problems_error(&problems, (Place){"--vary", 0}, "%s", why.bytes);
        buffer_free(&why);
    }
    VariedKey *varied = &solver->keys[solver->key_count++];
    *varied = (VariedKey){.option = option,
                          .low = range[0],
                          .high = range[1],
                          .before = option_number(option, section.values)};
    TEXT_SET(varied->section, "%s", section.name);
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static void describe_goal(const Solver *solver, const Goal *goal, Buffer *text)
{
    int decimals = goal->metric == METRIC_HIT_RATE ? 3 : 1;
    buffer_printf(text, "%s.%s: wanted %s, reached ", bot_names[goal->bot],
                  metric_names[goal->metric], number_exact(goal->wanted).text);
    if (isnan(goal->reached.value) && goal->metric == METRIC_SECONDS)
        buffer_printf(text, "over %s", number_exact(solver->plan.seconds).text);
    else
        buffer_add(text, isnan(goal->reached.value)
                             ? "nothing"
                             : number_short(goal->reached.value, decimals).text);
    if (!isnan(goal->reached.low + goal->reached.high))
        buffer_printf(text, " (95%%: %s to %s)", number_short(goal->reached.low, decimals).text,
                      number_short(goal->reached.high, decimals).text);
    buffer_add(text, goal->met ? ": met\n" : ": NOT met\n");
}

static bool is_at_end(const VariedKey *varied)
{
    return varied->found == varied->low || varied->found == varied->high;
}

static const char *advice_on_failure(const Solver *solver)
{
    bool may_be_chance = true;
    for (const Goal *goal = solver->goals; goal < solver->goals + solver->goal_count; goal++)
        may_be_chance &=
            goal->met || (goal->reached.low <= goal->wanted && goal->wanted <= goal->reached.high);
    if (may_be_chance)
        return "The miss may be chance, as the goal lies within the interval. Raise --games.";
    for (const VariedKey *varied = solver->keys; varied < solver->keys + solver->key_count;
         varied++)
        if (is_at_end(varied))
            return "A goal is out of reach, and this is the nearest result. Widen a range, or "
                   "vary another key.";
    return "A goal is out of reach, and this is the nearest result. Results may step over it, or "
           "goals may conflict: vary another key, or raise --tolerance.";
}

/* Returns whether every goal was met. */
static bool report(const Solver *solver)
{
    Buffer text = {0};
    bool all_met = true;
    for (const VariedKey *varied = solver->keys; varied < solver->keys + solver->key_count;
         varied++) {
        buffer_add_printable(&text, varied->section);
        buffer_printf(&text, ".%s: %s -> %s%s\n", varied->option->name,
                      isnan(varied->before) ? "none" : number_exact(varied->before).text,
                      number_exact(varied->found).text,
                      is_at_end(varied) ? " (the end of its range)" : "");
    }
    if (solver->cancelled)
        buffer_add(&text,
                   "Interrupted: these are the best values so far, and are not confirmed.\n");
    else
        buffer_printf(&text, "Tried %d designs. On %d fresh seeds:\n", solver->designs_tried,
                      solver->plan.games);
    for (int i = 0; i < solver->goal_count && !solver->cancelled; i++) {
        describe_goal(solver, &solver->goals[i], &text);
        all_met &= solver->goals[i].met;
    }
    if (!all_met)
        buffer_printf(&text, "%s\n", advice_on_failure(solver));
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
    return all_met;
}

static int run(const Arguments *arguments, Solver *solver)
{
    Meter meter;
    Problems problems = {0};
    Resolved result;
    meter_start(&meter, "Trying design", &solver->designs_tried);
    solver->progress = (Progress){meter_report, &meter};
    bool found = tune(solver, &result, &problems);
    solver->progress = (Progress){0};
    meter_finish(&meter);
    problems_report(&problems);
    if (!found)
        return EXIT_BAD_INPUT;
    int status = deliver_document(arguments, &result.document);
    fflush(stdout);
    problems_print(&result.warnings, stderr);
    resolved_free(&result);
    bool met = report(solver);
    return solver->cancelled ? EXIT_INTERRUPTED : met ? status : EXIT_BAD_INPUT;
}

static int run_tune(const Arguments *arguments)
{
    const FlagValues *keys = flag_values(arguments, &vary_flag);
    const FlagValues *goals = flag_values(arguments, &goal_flag);
    if (keys->count == 0 || goals->count == 0)
        return usage_error(
            "tune needs --vary and --goal, such as --vary game.gap=30:90 --goal novice.seconds=30");
    if (keys->count > SEARCH_MOST_AXES)
        return usage_error("--vary is given too often; the limit is %d", SEARCH_MOST_AXES);

    Solver solver = {.goal_count = goals->count,
                     .tolerance = flag_number(arguments, &tolerance_flag, usual_tolerance),
                     .plan = batch_plan_from(arguments, USUAL_GAMES)};
    for (int i = 0; i < goals->count; i++)
        if (read_goal(&solver.goals[i], goals->texts[i]) != EXIT_SUCCESS)
            return EXIT_BAD_USAGE;
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    solver.draft = &draft;
    int status = EXIT_SUCCESS;
    for (int i = 0; status == EXIT_SUCCESS && i < keys->count; i++)
        status = read_varied_key(&solver, keys->texts[i]);
    if (status == EXIT_SUCCESS)
        status = run(arguments, &solver);
    draft_free(&draft);
    return status;
}

const Command tune_command = {
    .name = "tune",
    .operands = "DESIGN",
    .summary = "search for values that meet goals",
    .group = GROUP_ANALYSE,
    .fewest_operands = 1,
    .most_operands = 1,
    .flags =
        FLAGS(DESIGN_FLAGS, BATCH_FLAGS, &vary_flag, &goal_flag, &tolerance_flag, &output_flag),
    .run = run_tune,
};
