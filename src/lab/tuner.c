#include "lab/tuner.h"

#include "base/maths.h"
#include "base/number.h"
#include "lab/summary.h"

const char *const metric_names[] = {"seconds", "score", "hit_rate", NULL};

/* Worse than any design that can be played. */
static const double miss_of_unsound_design = 1e4;

/* A range over several powers of ten is searched evenly in its logarithm. */
static bool is_wide(const Knob *knob)
{
    return knob->low > 0 && knob->high / knob->low > 8;
}

static double value_at(const Knob *knob, double share)
{
    double value = is_wide(knob) ? knob->low * pow(knob->high / knob->low, share)
                                 : lerp(knob->low, knob->high, share);
    if (knob->option->type == OPTION_WHOLE)
        return round_int(value);
    /* Digits that a designer would be happy to read, and enough of them for a narrow range. */
    int digits = 4 + (int)fmax(0, log10(fabs(value) / (knob->high - knob->low)));
    return clamp(number_rounded(value, digits), knob->low, knob->high);
}

static double share_at(const Knob *knob, double value)
{
    if (isnan(value))
        return 0.5;
    value = clamp(value, knob->low, knob->high);
    return is_wide(knob) ? log(value / knob->low) / log(knob->high / knob->low)
                         : (value - knob->low) / (knob->high - knob->low);
}

static bool build(Tuning *tuning, const SearchPoint *point, Resolved *resolved, Problems *problems)
{
    Edits edits = {0};
    for (int i = 0; i < tuning->knob_count; i++) {
        Knob *knob = &tuning->knobs[i];
        knob->found = value_at(knob, point->at[i]);
        edits_set(&edits, knob->section, knob->option->name, number_exact(knob->found).text);
    }
    bool sound = resolve(resolved, &tuning->draft->file, &tuning->draft->flags, &edits, problems);
    edits_free(&edits);
    return sound;
}

/* Plays the bots that the goals name, and summarises each under its kind. */
static void play(Tuning *tuning, const Design *design, BatchPlan plan, Summary summaries[BOT_COUNT])
{
    Trial trials[BOT_COUNT];
    int count = 0;
    for (BotKind bot = 0; bot < BOT_COUNT; bot++) {
        bool named = false;
        for (int i = 0; i < tuning->goal_count; i++)
            named |= tuning->goals[i].bot == bot;
        if (named)
            trials[count++] = (Trial){.design = design, .bot = bot};
    }
    tuning->cancelled |= !batch_run(trials, count, plan, tuning->progress);
    for (int i = 0; i < count; i++) {
        summaries[trials[i].bot] = trial_summary(&trials[i]);
        trial_free(&trials[i]);
    }
}

static double miss_by(const Tuning *tuning, const Goal *goal, double value)
{
    if (goal->metric == METRIC_HIT_RATE)
        return (value - goal->wanted) / (tuning->tolerance / 5);
    double least = goal->wanted / 1000;
    return log(fmax(value, least) / goal->wanted) / tuning->tolerance;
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
    Tuning *tuning = context;
    BatchPlan plan = tuning->plan;
    plan.games = max_int(plan.games / divisors[effort], min_int(plan.games, 20));
    Problems ignored = {0};
    Resolved resolved;
    Summary summaries[BOT_COUNT];
    bool sound = build(tuning, point, &resolved, &ignored);
    if (sound)
        play(tuning, resolved.design, plan, summaries);
    for (int i = 0; i < tuning->goal_count; i++) {
        const Goal *goal = &tuning->goals[i];
        misses[i] =
            sound ? miss_by(tuning, goal, smooth_value(goal, &summaries[goal->bot], plan.seconds))
                  : miss_of_unsound_design / tuning->tolerance;
    }
    resolved_free(&resolved);
    problems_free(&ignored);
    tuning->designs_tried++;
    return !tuning->cancelled;
}

static void confirm(Tuning *tuning, const Design *design)
{
    BatchPlan fresh = tuning->plan;
    fresh.first_game += fresh.games;
    Summary summaries[BOT_COUNT];
    play(tuning, design, fresh, summaries);
    for (Goal *goal = tuning->goals; goal < tuning->goals + tuning->goal_count; goal++) {
        const Summary *summary = &summaries[goal->bot];
        bool is_rate = goal->metric == METRIC_HIT_RATE;
        goal->reached = is_rate                        ? summary->hit_rate
                        : goal->metric == METRIC_SCORE ? summary->score.median
                                                       : summary->seconds.median;
        goal->met = fabs(goal->reached.value - goal->wanted) <=
                    tuning->tolerance * (is_rate ? 0.2 : goal->wanted) + 1e-9;
    }
}

bool tune(Tuning *tuning, Resolved *result, Problems *problems)
{
    Search search = {.axes = tuning->knob_count,
                     .miss_count = tuning->goal_count,
                     .measure = measure,
                     .context = tuning};
    for (int i = 0; i < tuning->knob_count; i++) {
        const Knob *knob = &tuning->knobs[i];
        search.start.at[i] = share_at(knob, knob->before);
        search.least_steps[i] =
            knob->option->type == OPTION_WHOLE ? share_at(knob, knob->low + 1) : 0;
    }
    for (int i = 0; i < tuning->goal_count; i++)
        if (tuning->goals[i].metric == METRIC_SECONDS)
            tuning->plan.seconds = fmax(tuning->plan.seconds, 1.5 * tuning->goals[i].wanted);

    SearchPoint best = search_run(&search);
    if (!build(tuning, &best, result, problems))
        return false;
    if (!tuning->cancelled)
        confirm(tuning, result->design);
    return true;
}
