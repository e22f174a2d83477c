#include "lab/solver.h"

#include "base/maths.h"
#include "base/number.h"
#include "lab/summary.h"

const char *const metric_names[] = {"seconds", "score", "hit_rate", NULL};

/* Worse than any design that can be played. */
static const double miss_of_unsound_design = 1e4;

/* A range over several powers of ten is searched evenly in its logarithm. */
static bool is_wide(const VariedKey *varied)
{
    return varied->low > 0 && varied->high / varied->low > 8;
}

static double value_at(const VariedKey *varied, double share)
{
    double value = is_wide(varied) ? varied->low * pow(varied->high / varied->low, share)
                                   : lerp(varied->low, varied->high, share);
    if (varied->option->type == OPTION_WHOLE)
        return round_int(value);
    /* Digits that a designer would be happy to read, and enough of them for a narrow range. */
    int digits = 4 + (int)fmax(0, log10(fabs(value) / (varied->high - varied->low)));
    return clamp(number_rounded(value, digits), varied->low, varied->high);
}

static double share_at(const VariedKey *varied, double value)
{
    if (isnan(value))
        return 0.5;
    value = clamp(value, varied->low, varied->high);
    return is_wide(varied) ? log(value / varied->low) / log(varied->high / varied->low)
                           : (value - varied->low) / (varied->high - varied->low);
}

static bool build(Solver *solver, const SearchPoint *point, Resolved *resolved, Problems *problems)
{
    Edits edits = {0};
    for (int i = 0; i < solver->key_count; i++) {
        VariedKey *varied = &solver->keys[i];
        varied->found = value_at(varied, point->at[i]);
        edits_set(&edits, varied->section, varied->option->name, number_exact(varied->found).text);
    }
    bool sound = resolve(resolved, &solver->draft->file, &solver->draft->flags, &edits, problems);
    edits_free(&edits);
    return sound;
}

/* Plays the bots that the goals name, and summarises each under its kind. */
static void play(Solver *solver, const Design *design, BatchPlan plan, Summary summaries[BOT_COUNT])
{
    Trial trials[BOT_COUNT];
    int count = 0;
    for (BotKind bot = 0; bot < BOT_COUNT; bot++) {
        bool named = false;
        for (int i = 0; i < solver->goal_count; i++)
            named |= solver->goals[i].bot == bot;
        if (named)
            trials[count++] = (Trial){.design = design, .bot = bot};
    }
    solver->cancelled |= !batch_run(trials, count, plan, solver->progress);
    for (int i = 0; i < count; i++) {
        summaries[trials[i].bot] = trial_summary(&trials[i]);
        trial_free(&trials[i]);
    }
}

static double miss_by(const Solver *solver, const Goal *goal, double value)
{
    if (goal->metric == METRIC_HIT_RATE)
        return (value - goal->wanted) / (solver->tolerance / 5);
    double least = goal->wanted / 1000;
    return log(fmax(value, least) / goal->wanted) / solver->tolerance;
}

/* Past the cap there is no median, but the share of survivors still shows the way. */
static double smooth_value(const Goal *goal, const Summary *summary, double cap)
{
    if (goal->metric == METRIC_SCORE)
        return summary->score.core_mean;
    if (goal->metric == METRIC_HIT_RATE)
        return isnan(summary->hit_rate.value) ? 0 : summary->hit_rate.value;
    return isnan(summary->seconds.core_mean) ? cap * 2 * summary->survived.value
                                             : summary->seconds.core_mean;
}

static bool measure(void *context, const SearchPoint *point, Effort effort, double *misses)
{
    static const int divisors[] = {[EFFORT_GLANCE] = 64, [EFFORT_ROUGH] = 12, [EFFORT_FULL] = 1};
    Solver *solver = context;
    BatchPlan plan = solver->plan;
    plan.games = max_int(plan.games / divisors[effort], min_int(plan.games, 20));
    Problems ignored = {0};
    Resolved resolved;
    Summary summaries[BOT_COUNT];
    bool sound = build(solver, point, &resolved, &ignored);
    if (sound)
        play(solver, resolved.design, plan, summaries);
    for (int i = 0; i < solver->goal_count; i++) {
        const Goal *goal = &solver->goals[i];
        misses[i] =
            sound ? miss_by(solver, goal, smooth_value(goal, &summaries[goal->bot], plan.seconds))
                  : miss_of_unsound_design / solver->tolerance;
    }
    resolved_free(&resolved);
    problems_free(&ignored);
    solver->designs_tried++;
    return !solver->cancelled;
}

static void confirm(Solver *solver, const Design *design)
{
    BatchPlan fresh = solver->plan;
    fresh.first_game += fresh.games;
    Summary summaries[BOT_COUNT];
    play(solver, design, fresh, summaries);
    for (Goal *goal = solver->goals; goal < solver->goals + solver->goal_count; goal++) {
        const Summary *summary = &summaries[goal->bot];
        bool is_rate = goal->metric == METRIC_HIT_RATE;
        goal->reached = is_rate                        ? summary->hit_rate
                        : goal->metric == METRIC_SCORE ? summary->score.median
                                                       : summary->seconds.median;
        goal->met = fabs(goal->reached.value - goal->wanted) <=
                    solver->tolerance * (is_rate ? 0.2 : goal->wanted) + 1e-9;
    }
}

bool tune(Solver *solver, Resolved *result, Problems *problems)
{
    Search search = {.axes = solver->key_count,
                     .miss_count = solver->goal_count,
                     .measure = measure,
                     .context = solver};
    for (int i = 0; i < solver->key_count; i++) {
        const VariedKey *varied = &solver->keys[i];
        search.start.at[i] = share_at(varied, varied->before);
        search.least_steps[i] =
            varied->option->type == OPTION_WHOLE ? share_at(varied, varied->low + 1) : 0;
    }
    for (int i = 0; i < solver->goal_count; i++)
        if (solver->goals[i].metric == METRIC_SECONDS)
            solver->plan.seconds = fmax(solver->plan.seconds, 1.5 * solver->goals[i].wanted);

    SearchPoint best = search_run(&search);
    if (!build(solver, &best, result, problems))
        return false;
    if (!solver->cancelled)
        confirm(solver, result->design);
    return true;
}
