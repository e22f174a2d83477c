#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "lab/tuner.h"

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

static int read_knob(Tuning *tuning, const char *argument)
{
    const char *equals = strchr(argument, '=');
    double range[2];
    if (!equals || !parse_numbers(equals + 1, range, 2) || range[0] >= range[1])
        return usage_error(
            "--vary %s is not KEY=LO:HI with LO below HI; write, for example, game.gap=30:90",
            excerpt(argument).text);
    Section section;
    const Option *option = find_numeric_key(tuning->draft, "--vary", argument, &section);
    if (!option)
        return EXIT_BAD_INPUT;
    for (int i = 0; i < tuning->knob_count; i++)
        if (tuning->knobs[i].option == option &&
            strcmp(tuning->knobs[i].section, section.name) == 0)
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
    Knob *knob = &tuning->knobs[tuning->knob_count++];
    *knob = (Knob){.option = option,
                   .low = range[0],
                   .high = range[1],
                   .before = option_number(option, section.values)};
    TEXT_SET(knob->section, "%s", section.name);
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static void describe_goal(const Tuning *tuning, const Goal *goal, Buffer *text)
{
    int decimals = goal->metric == METRIC_HIT_RATE ? 3 : 1;
    buffer_printf(text, "%s.%s: wanted %s, reached ", bot_names[goal->bot],
                  metric_names[goal->metric], number_exact(goal->wanted).text);
    if (isnan(goal->reached.value) && goal->metric == METRIC_SECONDS)
        buffer_printf(text, "over %s", number_exact(tuning->plan.seconds).text);
    else
        buffer_add(text, isnan(goal->reached.value)
                             ? "nothing"
                             : number_short(goal->reached.value, decimals).text);
    if (!isnan(goal->reached.low + goal->reached.high))
        buffer_printf(text, " (95%%: %s to %s)", number_short(goal->reached.low, decimals).text,
                      number_short(goal->reached.high, decimals).text);
    buffer_add(text, goal->met ? ": met\n" : ": NOT met\n");
}

static bool is_at_end(const Knob *knob)
{
    return knob->found == knob->low || knob->found == knob->high;
}

static const char *advice_on_failure(const Tuning *tuning)
{
    bool may_be_chance = true;
    for (const Goal *goal = tuning->goals; goal < tuning->goals + tuning->goal_count; goal++)
        may_be_chance &=
            goal->met || (goal->reached.low <= goal->wanted && goal->wanted <= goal->reached.high);
    if (may_be_chance)
        return "The miss may be chance, as the goal lies within the interval. Raise --games.";
    for (const Knob *knob = tuning->knobs; knob < tuning->knobs + tuning->knob_count; knob++)
        if (is_at_end(knob))
            return "A goal is out of reach, and this is the nearest result. Widen a range, or "
                   "vary another key.";
    return "A goal is out of reach, and this is the nearest result. Results may step over it, or "
           "goals may conflict: vary another key, or raise --tolerance.";
}

/* Returns whether every goal was met. */
static bool report(const Tuning *tuning)
{
    Buffer text = {0};
    bool all_met = true;
    for (const Knob *knob = tuning->knobs; knob < tuning->knobs + tuning->knob_count; knob++) {
        buffer_add_printable(&text, knob->section);
        buffer_printf(&text, ".%s: %s -> %s%s\n", knob->option->name,
                      isnan(knob->before) ? "none" : number_exact(knob->before).text,
                      number_exact(knob->found).text,
                      is_at_end(knob) ? " (the end of its range)" : "");
    }
    if (tuning->cancelled)
        buffer_add(&text,
                   "Interrupted: these are the best values so far, and are not confirmed.\n");
    else
        buffer_printf(&text, "Tried %d designs. On %d fresh seeds:\n", tuning->designs_tried,
                      tuning->plan.games);
    for (int i = 0; i < tuning->goal_count && !tuning->cancelled; i++) {
        describe_goal(tuning, &tuning->goals[i], &text);
        all_met &= tuning->goals[i].met;
    }
    if (!all_met)
        buffer_printf(&text, "%s\n", advice_on_failure(tuning));
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
    return all_met;
}

static int run(const Arguments *arguments, Tuning *tuning)
{
    Meter meter;
    Problems problems = {0};
    Resolved result;
    meter_start(&meter, "Trying design", &tuning->designs_tried);
    tuning->progress = (Progress){meter_report, &meter};
    bool found = tune(tuning, &result, &problems);
    tuning->progress = (Progress){0};
    meter_finish(&meter);
    problems_report(&problems);
    if (!found)
        return EXIT_BAD_INPUT;
    int status = deliver_document(arguments, &result.document);
    fflush(stdout);
    problems_print(&result.warnings, stderr);
    resolved_free(&result);
    bool met = report(tuning);
    return tuning->cancelled ? EXIT_INTERRUPTED : met ? status : EXIT_BAD_INPUT;
}

int command_tune(const Arguments *arguments)
{
    const FlagValues *knobs = &arguments->flags[FLAG_VARY];
    const FlagValues *goals = &arguments->flags[FLAG_GOAL];
    if (knobs->count == 0 || goals->count == 0)
        return usage_error(
            "tune needs --vary and --goal, such as --vary game.gap=30:90 --goal novice.seconds=30");
    if (knobs->count > SEARCH_MOST_AXES)
        return usage_error("--vary is given too often; the limit is %d", SEARCH_MOST_AXES);

    Tuning tuning = {.goal_count = goals->count,
                     .tolerance = flag_number(arguments, FLAG_TOLERANCE, usual_tolerance),
                     .plan = batch_plan_from(arguments, USUAL_GAMES)};
    for (int i = 0; i < goals->count; i++)
        if (read_goal(&tuning.goals[i], goals->texts[i]) != EXIT_SUCCESS)
            return EXIT_BAD_USAGE;
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    tuning.draft = &draft;
    int status = EXIT_SUCCESS;
    for (int i = 0; status == EXIT_SUCCESS && i < knobs->count; i++)
        status = read_knob(&tuning, knobs->texts[i]);
    if (status == EXIT_SUCCESS)
        status = run(arguments, &tuning);
    draft_free(&draft);
    return status;
}
