#include "lab/summary.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "engine/mode.h"

enum { MOST_STEPS_DRAWN = 400, MOST_CAUSES = 64 };

/* A smaller drop in the hit rate is not worth a sentence. */
static const double least_cost_of_change = 0.01;

static Estimate estimate_of(const Trial *trial, int metric)
{
    Estimate estimate = metric_estimate(&metrics[metric], trial);
    return (Estimate){finite_or_nan(estimate.value), finite_or_nan(estimate.low),
                      finite_or_nan(estimate.high)};
}

static double share_or_nan(double part, double whole)
{
    return whole > 0 ? part / whole : NAN;
}

Summary trial_summary(const Trial *trial)
{
    Summary summary = {
        .seconds = {estimate_of(trial, METRIC_SECONDS), estimate_of(trial, METRIC_SECONDS_Q1).value,
                    estimate_of(trial, METRIC_SECONDS_Q3).value},
        .score = {estimate_of(trial, METRIC_SCORE), estimate_of(trial, METRIC_SCORE_Q1).value,
                  estimate_of(trial, METRIC_SCORE_Q3).value},
        .hit_rate = estimate_of(trial, METRIC_HIT_RATE),
        .survived = estimate_of(trial, METRIC_SURVIVED),
        .finished = estimate_of(trial, METRIC_FINISHED),
        .end_level = -1};
    int lost = 0;
    for (int level = 0, most_ended = 0; trial->levels && level < trial->design->level_count;
         level++) {
        if (trial->levels[level].ended > most_ended) {
            most_ended = trial->levels[level].ended;
            summary.end_level = level;
        }
        lost += trial->levels[level].died;
        summary.frames += (double)trial->levels[level].frames;
    }
    summary.lost = share_or_nan(lost, trial->count);
    summary.worst_level = lost > 0 ? trial->worst_level : -1;
    return summary;
}

/* Games that end in the way that is `spared` stay on the curve. */
static Survival curve_of(const Trial *trial, bool (*spared)(const Outcome *))
{
    Lifetime *lifetimes = memory_new((size_t)trial->count, sizeof(Lifetime));
    for (int i = 0; i < trial->count; i++) {
        const Outcome *game = &trial->outcomes[i];
        lifetimes[i] =
            (Lifetime){outcome_seconds(trial, game), game->ending != ENDING_NONE, spared(game)};
    }
    Survival survival = survival_of(lifetimes, trial->count);
    free(lifetimes);
    return survival;
}

Survival trial_survival(const Trial *trial)
{
    return curve_of(trial, outcome_is_finished);
}

Survival trial_unfinished(const Trial *trial)
{
    return curve_of(trial, outcome_is_lost);
}

Survival trial_scores(const Trial *trial, bool cap_ends_games)
{
    Lifetime *scores = memory_new((size_t)trial->count, sizeof(Lifetime));
    for (int i = 0; i < trial->count; i++)
        scores[i] = (Lifetime){trial->outcomes[i].score,
                               .ended = cap_ends_games || trial->outcomes[i].ending != ENDING_NONE};
    Survival curve = survival_of(scores, trial->count);
    free(scores);
    return curve;
}

const char *trial_main_cause(const Trial *trial, double *share)
{
    const char *causes[MOST_CAUSES] = {0};
    int counts[MOST_CAUSES] = {0};
    int lost = 0;
    int top = 0;
    for (int i = 0; i < trial->count; i++) {
        const char *cause = trial->outcomes[i].cause;
        if (!*cause)
            continue;
        int place = 0;
        while (place < MOST_CAUSES && causes[place] && !text_same(causes[place], cause))
            place++;
        lost++;
        if (place == MOST_CAUSES)
            continue;
        causes[place] = cause;
        if (++counts[place] > counts[top])
            top = place;
    }
    *share = share_or_nan(counts[top], lost);
    return causes[top];
}

LevelSummary trial_level_summary(const Trial *trial, int level)
{
    LevelTally tally = trial->levels ? trial->levels[level] : (LevelTally){0};
    HeldTally held = trial->held ? trial->held[level] : (HeldTally){.died = 0};
    double held_seconds = (double)held.frames / trial->design->game.fps;
    return (LevelSummary){
        .reached = proportion(tally.reached, trial->count),
        .seconds = share_or_nan((double)tally.frames / trial->design->game.fps, tally.reached),
        .hit_rate = share_or_nan((double)tally.hits, (double)(tally.hits + tally.misses)),
        .died = proportion(tally.died, tally.reached),
        .ended = share_or_nan(tally.ended, trial->count),
        .lost = share_or_nan(tally.died, trial->count),
        .finished = share_or_nan(tally.ended - tally.died, trial->count),
        .held_hit_rate = ratio_estimate(&held.hits),
        .held_died = proportion(held.died, held.hits.count),
        .held_seconds = share_or_nan(held_seconds, held.hits.count),
        .held_misses_a_minute = share_or_nan(60 * (double)held.misses, held_seconds),
        .arrival_hit_rate = proportion((double)tally.arrival_hits,
                                       (double)(tally.arrival_hits + tally.arrival_misses)),
    };
}

int trial_dearest_arrival(const Trial *trial)
{
    int dearest = -1;
    double most = least_cost_of_change;
    for (int level = 0; level < trial->design->level_count; level++) {
        LevelSummary here = trial_level_summary(trial, level);
        double cost = here.held_hit_rate.low - here.arrival_hit_rate.high;
        dearest = cost > most ? level : dearest;
        most = fmax(most, cost);
    }
    return dearest;
}

double trial_level_danger(const Trial *trial, int level)
{
    LevelSummary here = trial_level_summary(trial, level);
    return trial->design->mode->hits_by_lasting ? here.held_misses_a_minute
                                                : 1 - here.held_hit_rate.value;
}

void survival_chart_start(Chart *chart, const char *title)
{
    chart_name(chart, title, "time (seconds)", "still alive (%)");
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
    static const Ink inks[BOT_COUNT] = {
        [BOT_NOVICE] = INK_RED, [BOT_AVERAGE] = INK_YELLOW, [BOT_EXPERT] = INK_GREEN,
        [BOT_IDLE] = INK_BLUE,  [BOT_MASHER] = INK_BROWN,   [BOT_CROWD] = INK_PURPLE,
        [BOT_PERFECT] = INK_SKY};
    static const Ink own_inks[] = {INK_SKY, INK_BLUE, INK_BROWN, INK_PLAIN};
    return bot < BOT_COUNT ? inks[bot] : own_inks[(bot - BOT_COUNT) % COUNT_OF(own_inks)];
}

uint32_t trial_marker(const Trial *trial)
{
    const char *name = trial_bot_name(trial);
    uint32_t first = text_printable(text_next(&name));
    return text_glyph_width(first) == 1 ? first : '*';
}
