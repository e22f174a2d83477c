#include "lab/metric.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"

#define OF_GAME(name, value)                                                                       \
    static double name(const Trial *trial, const Outcome *game)                                    \
    {                                                                                              \
        (void)trial;                                                                               \
        (void)game;                                                                                \
        return value;                                                                              \
    }

OF_GAME(one, 1)
OF_GAME(score, game->score)
OF_GAME(population, game->population)
OF_GAME(attempts, game->attempts)
OF_GAME(successes, game->successes)
OF_GAME(frames, game->frames)
OF_GAME(survived, game->ending == ENDING_NONE)
OF_GAME(finished, outcome_is_finished(game))
OF_GAME(too_easy, game->too_easy)
OF_GAME(in_flow, game->in_flow)
OF_GAME(too_hard, game->too_hard)
OF_GAME(judged, game->too_easy + game->in_flow + game->too_hard)
OF_GAME(lost_at_worst_level, outcome_is_lost(game) && game->level == trial->worst_level)

static bool can_be_lost(const GameSettings *settings)
{
    return settings->lives > 0 && settings->miss_costs > 0;
}

static bool can_finish(const GameSettings *settings)
{
    return settings->seconds > 0 || settings->turns > 0;
}

#define SECONDS(share) STATISTIC_QUANTILE, outcome_seconds, share, .hidden_by_cap = true
#define SCORE(share) STATISTIC_QUANTILE, score, .quantile = (share)
#define HIT_RATE STATISTIC_SHARE_OF_ATTEMPTS, successes, .out_of = attempts, .tolerance = 0.2
#define FLOW(part) STATISTIC_SHARE_OF_ATTEMPTS, part, .out_of = judged
#define SURVIVED STATISTIC_SHARE_OF_GAMES, survived

const Metric metrics[] = {
    [METRIC_GAMES] = {"games", STATISTIC_TOTAL, .of_game = one},
    [METRIC_SECONDS] = {"seconds", SECONDS(0.5), .harder = -1, .indirect = true},
    [METRIC_SCORE] = {"score", SCORE(0.5), .harder = -1, .indirect = true},
    [METRIC_HIT_RATE] = {"hit_rate", HIT_RATE, .harder = -1},
    [METRIC_SURVIVED] = {"survived", SURVIVED, .harder = -1, .indirect = true,
                         .words = "still playing at the cap"},
    [METRIC_FRAMES] = {"frames", STATISTIC_TOTAL, .of_game = frames},
    {"seconds_low", SECONDS(0.5), .bound = -1},
    {"seconds_high", SECONDS(0.5), .bound = 1},
    {"score_low", SCORE(0.5), .bound = -1},
    {"score_high", SCORE(0.5), .bound = 1},
    {"hit_rate_low", HIT_RATE, .bound = -1},
    {"hit_rate_high", HIT_RATE, .bound = 1},
    {"survived_low", SURVIVED, .bound = -1},
    {"survived_high", SURVIVED, .bound = 1},
    [METRIC_SECONDS_Q1] = {"seconds_q1", SECONDS(0.25)},
    [METRIC_SECONDS_Q3] = {"seconds_q3", SECONDS(0.75)},
    [METRIC_SCORE_Q1] = {"score_q1", SCORE(0.25)},
    [METRIC_SCORE_Q3] = {"score_q3", SCORE(0.75)},
    [METRIC_FINISHED] = {"finished", STATISTIC_SHARE_OF_GAMES, finished, .harder = -1,
                         .could_yet_count = can_finish, .indirect = true,
                         .words = "reached the end"},
    [METRIC_TOO_EASY] = {"too_easy", FLOW(too_easy), .harder = -1},
    [METRIC_IN_FLOW] = {"in_flow", FLOW(in_flow)},
    [METRIC_TOO_HARD] = {"too_hard", FLOW(too_hard), .harder = 1},
    [METRIC_WORST_LEVEL] = {"worst_level", STATISTIC_SHARE_OF_GAMES, lost_at_worst_level,
                            .could_yet_count = can_be_lost},
    [METRIC_POPULATION] = {"population", STATISTIC_QUANTILE, population, .quantile = 0.5},
    {0},
};

/* Pairs give the difference of two means, which is not what a total, a bound or a quartile is. */
static bool can_be_compared(const Metric *metric)
{
    return metric->bound == 0 && (metric_is_share(metric) || metric->quantile == 0.5);
}

const Metric *metric_find(const char *name, bool to_compare, Buffer *why)
{
    const char *names[COUNT_OF(metrics)] = {0};
    int count = 0;
    for (const Metric *metric = metrics; metric->name; metric++) {
        bool usable = !to_compare || can_be_compared(metric);
        if (usable && text_same(name, metric->name))
            return metric;
        if (usable && metric->bound == 0)
            names[count++] = metric->name;
    }
    buffer_printf(why, "there is no such metric; %s", nearest_advice(name, names).text);
    return NULL;
}

/* The caller frees them. */
static double *sorted_values(const Metric *metric, const Trial *trial)
{
    double *values = memory_new((size_t)trial->count, sizeof(double));
    for (int i = 0; i < trial->count; i++) {
        const Outcome *game = &trial->outcomes[i];
        bool hidden = metric->hidden_by_cap && game->ending == ENDING_NONE;
        values[i] = hidden ? INFINITY : metric->of_game(trial, game);
    }
    qsort(values, (size_t)trial->count, sizeof(double), compare_doubles);
    return values;
}

static Estimate figure_of(const Metric *metric, const Trial *trial)
{
    if (metric->statistic == STATISTIC_QUANTILE) {
        double *values = sorted_values(metric, trial);
        Estimate quantile = quantile_estimate(values, trial->count, metric->quantile);
        free(values);
        return quantile;
    }
    RatioSums sums = {0};
    for (int i = 0; i < trial->count; i++)
        ratio_add(&sums, metric->of_game(trial, &trial->outcomes[i]),
                  metric_weight(metric, trial, &trial->outcomes[i]));
    if (metric->statistic == STATISTIC_TOTAL) {
        Estimate mean = mean_estimate(&sums);
        return (Estimate){sums.tops, mean.low * sums.count, mean.high * sums.count};
    }
    return metric->out_of ? ratio_estimate(&sums) : proportion(sums.tops, sums.count);
}

Estimate metric_estimate(const Metric *metric, const Trial *trial)
{
    Estimate estimate = figure_of(metric, trial);
    if (metric->bound == 0)
        return estimate;
    /* A bound is as uncertain as its figure. */
    double bound = metric->bound < 0 ? estimate.low : estimate.high;
    double shift = isfinite(bound - estimate.value) ? bound - estimate.value : 0;
    return (Estimate){bound, estimate.low + shift, estimate.high + shift};
}

Estimate metric_at_most(const Metric *metric, const Trial *trial)
{
    if (!metric->could_yet_count || !metric->could_yet_count(&trial->design->game))
        return metric_estimate(metric, trial);
    double count = 0;
    for (const Outcome *game = trial->outcomes; game && game < trial->outcomes + trial->count;
         game++)
        count += game->ending == ENDING_NONE ? 1 : metric->of_game(trial, game);
    return proportion(count, trial->count);
}

/* The mean of the values near the quantile. */
static double smooth_quantile(const Metric *metric, const Trial *trial)
{
    double longest = 0;
    int stopped = 0;
    for (int i = 0; metric->hidden_by_cap && i < trial->count; i++) {
        longest = fmax(longest, metric->of_game(trial, &trial->outcomes[i]));
        stopped += trial->outcomes[i].ending == ENDING_NONE;
    }
    double reach = fmin(0.1 * trial->count, 0.75 * sqrt(trial->count));
    int first = clamp_int((int)(metric->quantile * trial->count - reach), 0, trial->count - 1);
    int last = clamp_int((int)(metric->quantile * trial->count + reach), first, trial->count - 1);
    double *values = sorted_values(metric, trial);
    double sum = 0;
    for (int i = first; i <= last; i++)
        sum += isinf(values[i]) ? longest : values[i];
    free(values);
    /* Past the cap there is no quantile, but the share of survivors still shows the way. */
    double past_cap = fmax(1, stopped / ((1 - metric->quantile) * trial->count));
    return past_cap * sum / (last - first + 1);
}

double metric_smooth_value(const Metric *metric, const Trial *trial)
{
    if (trial->count == 0)
        return 0;
    double value = metric_estimate(metric, trial).value;
    if (metric->statistic == STATISTIC_QUANTILE && (metric->bound == 0 || !isfinite(value)))
        return smooth_quantile(metric, trial);
    return isnan(value) ? 0 : value;
}
