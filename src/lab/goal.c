#include "lab/solver.h"

#include "base/maths.h"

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
