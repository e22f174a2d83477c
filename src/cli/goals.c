#include "cli/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

int read_goal(Goal *goal, const char *argument, Draft *draft, const Arguments *arguments)
{
    if (strchr(argument, '.') && !strpbrk(argument, "=<>"))
        return usage_error("--goal %s: this is not BOT.METRIC=VALUE; a goal with < or > needs "
                           "quotes, as in 'expert.seconds<180'",
                           excerpt(argument).text);
    Buffer why = {0};
    char *bot = goal_parse(goal, argument, &why);
    int status = bot ? read_bot(draft, bot, arguments, &goal->bot)
                     : usage_error("--goal %s: %s", excerpt(argument).text, why.bytes);
    buffer_free(&why);
    free(bot);
    return status;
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

static void describe_goal(const Brief *brief, const Goal *goal, const GoalResult *result,
                          const char *verdict, Buffer *text)
{
    Estimate reached = result->reached;
    double cap = brief_seconds(brief);
    buffer_add_printable(text, design_bot_name(brief->base->design, goal->bot));
    buffer_printf(text, ".%s", goal->metric->name);
    if (goal->metric->words)
        buffer_printf(text, " (%s)", goal->metric->words);
    buffer_printf(text, ": wanted %s", goal_range_words(goal, 1).text);
    if (result->no_play) {
        buffer_printf(text, ": %s, as most games end at once or have no attempt that counts\n",
                      verdict);
        return;
    }
    buffer_printf(text, ", reached %s%s",
                  goal->metric->quantile == 0.5 && goal->metric->bound == 0 ? "a median of " : "",
                  figure(goal, reached.value, cap).text);
    if (isfinite(reached.low) && !isnan(reached.high))
        buffer_printf(text, " (95%%: %s to %s)", figure(goal, reached.low, cap).text,
                      figure(goal, reached.high, cap).text);
    buffer_printf(text, " in %d game%s: ", result->games, plural(result->games));
    if (result->stopped > 0)
        buffer_printf(text, "cannot tell, as %.0f%% of games reached the cap\n",
                      ceil(100 * result->stopped));
    else
        buffer_printf(text, "%s\n", verdict);
}

void describe_goals(const Brief *brief, const Judgement *judgement, const char *const verdicts[3],
                    Buffer *text)
{
    for (int i = 0; i < brief->goal_count; i++)
        describe_goal(brief, &brief->goals[i], &judgement->goals[i],
                      verdicts[judgement->goals[i].verdict], text);
}

void add_yes_or_no(Rows *rows, const Arguments *arguments, bool yes)
{
    if (output_format(arguments) == FORMAT_TABLE)
        rows_text(rows, yes ? "yes" : "no");
    else
        rows_number(rows, yes);
}

static bool is_at_end(const VariedKey *key, double value)
{
    return value == key->low || value == key->high;
}

static const char *advice(const Brief *brief, const Solution *solution)
{
    const Judgement *judgement = &solution->judgement;
    for (int i = 0; i < brief->goal_count; i++)
        if (judgement->goals[i].stopped > 0)
            return "A game that is stopped at the cap might yet end anywhere. Raise --seconds, or "
                   "add a goal that keeps games short.\n";
    if (judgement->unmet > 0 && !solution->out_of_reach)
        return "The search had too few games to tell whether other values would do. Raise "
               "--games.\n";
    if (!solution->out_of_reach)
        return judgement->met < brief->goal_count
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
        Section section;
        const Option *option =
            design_find_key(brief->base->design, varied_key_path(key).text, &section);
        bool has_unit = option && option->unit && strcmp(option->unit, "×") != 0;
        buffer_printf(text, ": %s -> %s",
                      isnan(key->value) ? "none" : number_exact(key->value).text,
                      number_exact(solution->values[i]).text);
        buffer_add_printable(text, has_unit ? sentence(" %s", option->unit).text : "");
        buffer_printf(text, " (%s %s to %s)\n",
                      is_at_end(key, solution->values[i]) ? "the end of its range," : "within",
                      number_exact(key->low).text, number_exact(key->high).text);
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
    buffer_add(text, ". On fresh seeds");
    if (brief_seconds(brief) != brief->plan.seconds)
        buffer_printf(text, ", with the cap raised to %s s",
                      number_exact(brief_seconds(brief)).text);
    buffer_add(text, ":\n");
    static const char *const verdicts[] = {
        [GOAL_UNSURE] = "too few games to tell", [GOAL_MET] = "met", [GOAL_NOT_MET] = "NOT met"};
    describe_goals(brief, &solution->judgement, verdicts, text);
    buffer_add(text, advice(brief, solution));
}
