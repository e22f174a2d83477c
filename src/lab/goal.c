#include "lab/brief.h"

#include <stdlib.h>

#include "base/maths.h"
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

char *goal_parse(Goal *goal, const char *text, Buffer *why)
{
    const char *sign = text + strcspn(text, "=<>");
    char *bot = text_trimmed(text, (size_t)(sign - text));
    char *dot = strrchr(bot, '.');
    *goal = (Goal){.tolerance = USUAL_TOLERANCE};
    if (!dot || !*sign || !read_range(goal, sign)) {
        buffer_add(why, "this is not BOT.METRIC=VALUE, <VALUE, >VALUE or =LO:HI; write, for "
                        "example, novice.seconds=30");
    } else {
        *dot = '\0';
        goal->metric = metric_find(dot + 1, false, why);
        if (goal->metric)
            check_range(goal, why);
    }
    if (why->length == 0)
        return bot;
    free(bot);
    return NULL;
}

Sentence goal_range_words(const Goal *goal, double scale)
{
    Digits low = number_exact(scale * goal->low);
    Digits high = number_exact(scale * goal->high);
    if (isinf(goal->low))
        return sentence("under %s", high.text);
    if (isinf(goal->high))
        return sentence("over %s", low.text);
    return goal->low == goal->high ? sentence("%s", low.text)
                                   : sentence("%s to %s", low.text, high.text);
}

static double tolerance_of(const Goal *goal)
{
    return goal->tolerance * (goal->metric->tolerance > 0 ? goal->metric->tolerance : 1);
}

/* Times and scores grow by multiplying, so they are followed in their logarithms. */
static double on_scale(const Goal *goal, double value)
{
    double floor = (isfinite(goal->high) ? goal->high : fmax(1, goal->low)) / 1000;
    return metric_is_share(goal->metric) ? value : log(fmax(value, floor));
}

double goal_residual(const Goal *goal, double value)
{
    double margin = tolerance_of(goal);
    if (goal->low == goal->high)
        return (on_scale(goal, value) - on_scale(goal, goal->low)) / margin;

    bool is_share = metric_is_share(goal->metric);
    bool has_low = goal->low > 0 || (goal->low == 0 && isinf(goal->high));
    bool has_high = goal->high < (is_share ? 1 : INFINITY) || isinf(goal->low);
    double low = on_scale(goal, fmax(goal->low, 0));
    double high = on_scale(goal, is_share ? fmin(goal->high, 1) : goal->high);
    /* The search aims this far inside each end, so that fresh seeds can show the goal is met. */
    margin = fmin(margin, (high - low) / 2);
    double here = on_scale(goal, value);
    double aim =
        clamp(here, has_low ? low + margin : -INFINITY, has_high ? high - margin : INFINITY);
    return (here - aim) / margin;
}

GoalVerdict goal_verdict(const Goal *goal, Estimate reached)
{
    double slack = 0;
    if (goal->low == goal->high)
        slack = tolerance_of(goal) * (metric_is_share(goal->metric) ? 1 : goal->low);
    /* "Under" and "over" leave out the value itself; a range takes in its ends. */
    slack += isinf(goal->low) || isinf(goal->high) ? -1e-9 : 1e-9;
    double low = goal->low - slack;
    double high = goal->high + slack;
    if ((isinf(low) || reached.low >= low) && (isinf(high) || reached.high <= high))
        return GOAL_MET;
    return reached.high < low || reached.low > high ? GOAL_NOT_MET : GOAL_UNSURE;
}
