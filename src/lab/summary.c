#include "lab/summary.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { MOST_STEPS_DRAWN = 400 };

double outcome_seconds(const Trial *trial, const Outcome *outcome)
{
    return (double)outcome->frames / trial->design->game.fps;
}

static Spread spread_of(double *values, int count)
{
    qsort(values, (size_t)count, sizeof(double), compare_doubles);
    int first = count * 2 / 5;
    double sum = 0;
    for (int i = first; i < count - first; i++)
        sum += values[i];
    Estimate median = median_of_sorted(values, count);
    return (Spread){median, quantile_of_sorted(values, count, 0.25),
                    quantile_of_sorted(values, count, 0.75),
                    isfinite(sum) && count > 0 ? sum / (count - 2 * first) : median.value};
}

Summary trial_summary(const Trial *trial)
{
    double *seconds = memory_new((size_t)trial->count, sizeof(double));
    double *scores = memory_new((size_t)trial->count, sizeof(double));
    RatioSums hits = {0};
    Summary summary = {.end_level = -1};
    int survivors = 0;
    for (int i = 0; i < trial->count; i++) {
        const Outcome *outcome = &trial->outcomes[i];
        survivors += outcome->ending == ENDING_NONE;
        seconds[i] = outcome->ending == ENDING_NONE ? INFINITY : outcome_seconds(trial, outcome);
        scores[i] = outcome->score;
        summary.frames += outcome->frames;
        ratio_add(&hits, outcome->hits, outcome->hits + outcome->misses);
    }
    summary.seconds = spread_of(seconds, trial->count);
    summary.score = spread_of(scores, trial->count);
    summary.hit_rate = ratio_estimate(&hits);
    summary.survived = proportion(survivors, trial->count);
    for (int level = 0, most = 0; trial->levels && level < trial->design->level_count; level++) {
        if (trial->levels[level].ended > most) {
            most = trial->levels[level].ended;
            summary.end_level = level;
        }
    }
    free(scores);
    free(seconds);
    return summary;
}

Survival trial_survival(const Trial *trial)
{
    Lifetime *lifetimes = memory_new((size_t)trial->count, sizeof(Lifetime));
    for (int i = 0; i < trial->count; i++)
        lifetimes[i] = (Lifetime){outcome_seconds(trial, &trial->outcomes[i]),
                                  trial->outcomes[i].ending != ENDING_NONE};
    Survival survival = survival_of(lifetimes, trial->count);
    free(lifetimes);
    return survival;
}

static double share_or_nan(double part, double whole)
{
    return whole > 0 ? part / whole : NAN;
}

LevelSummary trial_level_summary(const Trial *trial, int level)
{
    LevelTally tally = trial->levels ? trial->levels[level] : (LevelTally){0};
    return (LevelSummary){
        .reached = proportion(tally.reached, trial->count),
        .seconds = share_or_nan((double)tally.frames / trial->design->game.fps, tally.reached),
        .hit_rate = share_or_nan((double)tally.hits, (double)(tally.hits + tally.misses)),
        .died = proportion(tally.died, tally.reached),
        .ended = share_or_nan(tally.ended, trial->count),
    };
}

void survival_chart_start(Chart *chart, const char *title)
{
    chart_name(chart, title, "time (seconds)", "still playing (%)");
    chart->y_reach = 100;
}

void survival_chart_add(Series *series, const Survival *survival)
{
    int stride = 1 + survival->count / MOST_STEPS_DRAWN;
    for (int i = 0; i < survival->count; i += stride)
        series_add(series, survival->steps[i].seconds, 100 * survival->steps[i].alive.value);
    if (survival->count > 0)
        series_add(series, survival->last_seen,
                   100 * survival->steps[survival->count - 1].alive.value);
}

Ink bot_ink(BotKind bot)
{
    static const Ink inks[BOT_COUNT] = {INK_RED, INK_YELLOW, INK_GREEN, INK_BLUE, INK_PURPLE};
    return inks[bot];
}

uint32_t bot_marker(BotKind bot)
{
    return (uint32_t)bot_names[bot][0];
}
