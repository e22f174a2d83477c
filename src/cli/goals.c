#include "cli/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

static const double most_seconds = 50000;
static const double most_of_others = 1e15;

/* `text` starts at the sign. */
static bool read_range(Goal *goal, const char *text)
{
    double ends[2];
    const char *values = text + 1 + (text[0] != '=' && text[1] == '=');
    if (*text == '=' && parse_numbers(values, ends, 2) && ends[0] < ends[1]) {
        goal->low = ends[0];
        goal->high = ends[1];
        return true;
    }
    if (!parse_numbers(values, ends, 1))
        return false;
    goal->low = *text == '<' ? -INFINITY : ends[0];
    goal->high = *text == '>' ? INFINITY : ends[0];
    return true;
}

static void check_range(const Goal *goal, Buffer *why)
{
    bool is_share = metric_is_share(goal->metric);
    double most = is_share ? 1 : goal->metric->hidden_by_cap ? most_seconds : most_of_others;
    bool is_point = goal->low == goal->high;
    bool too_low =
        (isfinite(goal->low) && goal->low < 0) || (goal->high <= 0 && !(is_point && is_share));
    bool too_high = (isfinite(goal->high) && goal->high > most) || (goal->low >= most && !is_point);
    if (too_low || too_high)
        buffer_printf(why, "the value is out of range; %s is %s between 0 and %s",
                      goal->metric->name, is_share ? "a share," : "to be", number_exact(most).text);
}

int read_goal(Goal *goal, const char *argument, Draft *draft, const Arguments *arguments)
{
    const char *sign = argument + strcspn(argument, "=<>");
    char *bot = text_trimmed(argument, (size_t)(sign - argument));
    char *dot = strrchr(bot, '.');
    Buffer why = {0};
    if (dot && !*sign) {
        buffer_add(&why, "this is not BOT.METRIC=VALUE; a goal with < or > needs quotes, as in "
                         "'expert.seconds<180'");
    } else if (!dot || !read_range(goal, sign)) {
        buffer_add(&why, "this is not BOT.METRIC=VALUE, <VALUE, >VALUE or =LO:HI; write, for "
                         "example, novice.seconds=30");
    } else {
        *dot = '\0';
        goal->metric = metric_find(dot + 1, false, &why);
        if (goal->metric)
            check_range(goal, &why);
    }
    int status = why.length ? usage_error("--goal %s: %s", excerpt(argument).text, why.bytes)
                            : read_bot(draft, bot, arguments, &goal->bot);
    buffer_free(&why);
    free(bot);
    return status;
}

static Sentence wanted(const Goal *goal)
{
    if (isinf(goal->low))
        return sentence("under %s", number_exact(goal->high).text);
    if (isinf(goal->high))
        return sentence("over %s", number_exact(goal->low).text);
    if (goal->low == goal->high)
        return sentence("%s", number_exact(goal->low).text);
    return sentence("%s to %s", number_exact(goal->low).text, number_exact(goal->high).text);
}

static Digits figure(const Goal *goal, double value, double cap)
{
    Digits digits = {"nothing"};
    if (isinf(value))
        TEXT_SET(digits.text, "over %s", number_exact(cap).text);
    else if (!isnan(value))
        digits = number_short(value, metric_is_share(goal->metric) ? 3 : value < 10 ? 2 : 1);
    return digits;
}

static void describe_goal(const Brief *brief, const Solution *solution, int index, Buffer *text)
{
    const Goal *goal = &brief->goals[index];
    const GoalResult *result = &solution->goals[index];
    Estimate reached = result->reached;
    buffer_add_printable(text, design_bot_name(brief->base->design, goal->bot));
    buffer_printf(text, ".%s", goal->metric->name);
    if (goal->metric->words)
        buffer_printf(text, " (%s)", goal->metric->words);
    buffer_printf(text, ": wanted %s", wanted(goal).text);
    if (result->no_play) {
        buffer_add(text, ": NOT met, as most games end at once or have no attempt that counts\n");
        return;
    }
    buffer_printf(text, ", reached %s%s",
                  goal->metric->quantile == 0.5 && goal->metric->bound == 0 ? "a median of " : "",
                  figure(goal, reached.value, solution->seconds).text);
    if (isfinite(reached.low) && !isnan(reached.high))
        buffer_printf(text, " (95%%: %s to %s)", figure(goal, reached.low, solution->seconds).text,
                      figure(goal, reached.high, solution->seconds).text);
    if (result->stopped > 0) {
        buffer_printf(text, ": cannot tell, as %.0f%% of games reached the cap\n",
                      ceil(100 * result->stopped));
        return;
    }
    buffer_printf(text, ": %s\n",
                  result->verdict == GOAL_MET       ? "met"
                  : result->verdict == GOAL_NOT_MET ? "NOT met"
                                                    : "too few games to tell");
}

static bool is_at_end(const VariedKey *key, double value)
{
    return value == key->low || value == key->high;
}

static const char *advice(const Brief *brief, const Solution *solution)
{
    bool out_of_reach = false;
    bool not_met = false;
    bool unsure = false;
    for (const GoalResult *goal = solution->goals; goal < solution->goals + brief->goal_count;
         goal++) {
        if (goal->stopped > 0)
            return "A game that is stopped at the cap might yet end anywhere. Raise --seconds, or "
                   "add a goal that keeps games short.\n";
        out_of_reach |= goal->out_of_reach;
        not_met |= goal->verdict == GOAL_NOT_MET;
        unsure |= goal->verdict == GOAL_UNSURE;
    }
    if (not_met && !out_of_reach)
        return "The search had too few games to tell whether other values would do. Raise "
               "--games.\n";
    if (!out_of_reach)
        return unsure
                   ? "An interval lies partly inside its goal and partly outside. Raise --games, "
                     "or widen the goal.\n"
                   : "";
    if (solution->designs_with_new_warnings > 0)
        return "A goal is out of reach of this search without a new warning, and this is the "
               "nearest result. Vary another key, or leave out --strict.\n";
    for (int i = 0; i < brief->key_count; i++)
        if (is_at_end(&brief->keys[i], solution->values[i]))
            return "A goal is out of reach of this search, and this is the nearest result. Widen a "
                   "range, or vary another key.\n";
    return "A goal is out of reach of this search, and this is the nearest result. Results may "
           "step over it, or goals may conflict: vary another key, or widen a goal.\n";
}

void describe_solution(const Brief *brief, const Solution *solution, Buffer *text)
{
    for (int i = 0; i < brief->key_count; i++) {
        const VariedKey *key = &brief->keys[i];
        buffer_add_printable(text, varied_key_path(key).text);
        buffer_printf(text, ": %s -> %s%s\n",
                      isnan(key->value) ? "none" : number_exact(key->value).text,
                      number_exact(solution->values[i]).text,
                      is_at_end(key, solution->values[i]) ? " (the end of its range)" : "");
    }
    if (solution->cancelled) {
        buffer_add(text,
                   "Interrupted: these are the best values so far, and no design is written.\n");
        return;
    }
    buffer_printf(text, "Tried %d design%s", solution->designs_tried,
                  plural(solution->designs_tried));
    if (brief->strict)
        buffer_printf(text, ", and ruled out %d for a new warning",
                      solution->designs_with_new_warnings);
    buffer_printf(text, ". On %d fresh seeds", solution->fresh_games);
    if (solution->seconds != brief->plan.seconds)
        buffer_printf(text, ", with the cap raised to %s s", number_exact(solution->seconds).text);
    buffer_add(text, ":\n");
    for (int i = 0; i < brief->goal_count; i++)
        describe_goal(brief, solution, i, text);
    buffer_add(text, advice(brief, solution));
}
