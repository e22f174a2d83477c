#include "lab/compare.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

const char *const verdict_names[] = {"easier", "unclear", "harder"};

/* Below this share of lost games, the length of a game says little about its difficulty. */
static const double often_lost = 0.1;

typedef struct {
    const Outcome *a;
    const Outcome *b;
} Pair;

typedef struct {
    const Trial *a;
    const Trial *b;
    Pair *items;
    double *differences; /* room for one for each pair */
    int count;
} Pairs;

static Pairs pair_games(const Trial *a, const Trial *b)
{
    size_t most = (size_t)min_int(a->count, b->count);
    Pairs pairs = {a, b, memory_new(most, sizeof(Pair)), memory_new(most, sizeof(double)), 0};
    for (int i = 0, j = 0; i < a->count && j < b->count;) {
        int gap = a->outcomes[i].number - b->outcomes[j].number;
        if (gap == 0)
            pairs.items[pairs.count++] = (Pair){&a->outcomes[i], &b->outcomes[j]};
        i += gap <= 0;
        j += gap >= 0;
    }
    return pairs;
}

/* 1 if the whole interval is above 0, -1 if it is below, and otherwise 0. */
static int clear_sign(Estimate difference, int differing)
{
    return differing >= FEWEST_DIFFERING_PAIRS ? (difference.low > 0) - (difference.high < 0) : 0;
}

/*
 * Each side is a ratio of sums. A pair's pull on their difference gives the interval (the delta
 * method), which for a plain mean is the paired t interval.
 */
static Comparison measure_difference(const Pairs *pairs, const Metric *metric)
{
    RatioSums a = {0};
    RatioSums b = {0};
    for (int i = 0; i < pairs->count; i++) {
        const Pair *pair = &pairs->items[i];
        ratio_add(&a, metric->of_game(pairs->a, pair->a), metric_weight(metric, pairs->a, pair->a));
        ratio_add(&b, metric->of_game(pairs->b, pair->b), metric_weight(metric, pairs->b, pair->b));
    }
    Comparison result = {metric, pairs->count, .a = a.bottoms > 0 ? a.tops / a.bottoms : NAN,
                         .b = b.bottoms > 0 ? b.tops / b.bottoms : NAN};
    for (int i = 0; i < pairs->count; i++) {
        Pair pair = pairs->items[i];
        double values[] = {metric->of_game(pairs->a, pair.a), metric->of_game(pairs->b, pair.b)};
        double weights[] = {metric_weight(metric, pairs->a, pair.a),
                            metric_weight(metric, pairs->b, pair.b)};
        pairs->differences[i] = (values[1] - result.b * weights[1]) * b.count / b.bottoms -
                                (values[0] - result.a * weights[0]) * a.count / a.bottoms;
        result.differing += values[0] * weights[1] != values[1] * weights[0];
        result.stopped += pair.a->ending == ENDING_NONE || pair.b->ending == ENDING_NONE;
    }
    Estimate pull = mean_estimate(pairs->differences, pairs->count);
    double difference = result.b - result.a;
    double half = (pull.high - pull.low) / 2;
    result.difference = (Estimate){difference, difference - half, difference + half};
    result.size = difference / result.a;
    result.sign = clear_sign(result.difference, result.differing);
    return result;
}

/*
 * Whether B's players stay alive longer. A pair is followed only until one of its games finishes
 * or is stopped, so a shorter song or a quicker turn is not taken for an earlier death.
 */
static Comparison measure_time_alive(const Pairs *pairs)
{
    Comparison result = {.pairs = pairs->count};
    for (int i = 0; i < pairs->count; i++) {
        Pair pair = pairs->items[i];
        double longer = outcome_seconds(pairs->b, pair.b) - outcome_seconds(pairs->a, pair.a);
        pairs->differences[i] = outcome_is_lost(longer > 0 ? pair.a : pair.b) ? longer : 0;
        result.differing += pairs->differences[i] != 0;
        result.a += outcome_seconds(pairs->a, pair.a) / pairs->count;
    }
    result.difference = mean_estimate(pairs->differences, pairs->count);
    result.size = result.difference.value / result.a;
    result.sign = clear_sign(result.difference, result.differing);
    return result;
}

/* A game that is lost early never meets the hard levels, and so would flatter the hit rate. */
static Comparison measure_hits_without_losses(const Pairs *pairs)
{
    Pairs kept = *pairs;
    kept.items = memory_new((size_t)pairs->count, sizeof(Pair));
    kept.count = 0;
    for (const Pair *pair = pairs->items; pair && pair < pairs->items + pairs->count; pair++)
        if (!outcome_is_lost(pair->a) && !outcome_is_lost(pair->b))
            kept.items[kept.count++] = *pair;
    Comparison result = measure_difference(&kept, &metrics[METRIC_HIT_RATE]);
    free(kept.items);
    return result;
}

/* At 97.5%, so that two tests together are wrong as seldom as one. */
static int strict_sign(Comparison comparison)
{
    Estimate difference = comparison.difference;
    double half = 1.144 * (difference.high - difference.value);
    return fabs(difference.value) > half ? comparison.sign : 0;
}

bool trial_is_often_lost(const Trial *trial)
{
    int lost = 0;
    for (int i = 0; i < trial->count; i++)
        lost += outcome_is_lost(&trial->outcomes[i]);
    return lost > 0 && lost >= often_lost * trial->count;
}

bool some_are_often_lost(const Trial *trials, int count)
{
    for (int i = 0; i < count; i++)
        if (trial_is_often_lost(&trials[i]))
            return true;
    return false;
}

typedef struct {
    const Metric *metric; /* that decided it */
    int harder;           /* 1 if B is clearly harder, -1 if it is clearly easier */
    double size;
} Answer;

/* Losses outrank hits, however rare they are. */
static Answer answer_of(const Pairs *pairs)
{
    Comparison alive = measure_time_alive(pairs);
    if (trial_is_often_lost(pairs->a) || trial_is_often_lost(pairs->b) || strict_sign(alive) != 0)
        return (Answer){&metrics[METRIC_SECONDS], -alive.sign, alive.size};
    Comparison hits = measure_hits_without_losses(pairs);
    int sign = alive.differing >= FEWEST_DIFFERING_PAIRS ? strict_sign(hits) : hits.sign;
    return (Answer){hits.metric, sign == -alive.sign ? 0 : -sign, hits.size};
}

static void free_pairs(Pairs *pairs)
{
    free(pairs->differences);
    free(pairs->items);
}

Comparison compare_metric(const Trial *a, const Trial *b, const Metric *metric)
{
    Pairs pairs = pair_games(a, b);
    Comparison result = measure_difference(&pairs, metric);
    int harder = metric->harder * result.sign;
    Answer answer = harder == 0 ? (Answer){0} : answer_of(&pairs);
    /* Double points raise the score, and more lives lower the hit rate, of games no different. */
    bool may_stand_alone = !metric->indirect && answer.metric == &metrics[METRIC_SECONDS];
    bool holds = harder == answer.harder || (may_stand_alone && answer.harder == 0);
    result.verdict = (Verdict)(VERDICT_UNCLEAR + (holds ? harder : 0));
    free_pairs(&pairs);
    return result;
}

Comparison compare_trials(const Trial *a, const Trial *b)
{
    Pairs pairs = pair_games(a, b);
    Answer answer = answer_of(&pairs);
    Comparison result = measure_difference(&pairs, answer.metric);
    result.verdict = (Verdict)(VERDICT_UNCLEAR + answer.harder);
    result.size = answer.size;
    free_pairs(&pairs);
    return result;
}

const char *comparison_words(const Comparison *comparison)
{
    static const char *const words[][4] = {
        [VERDICT_EASIER] = {"barely easier", "slightly easier", "easier", "much easier"},
        [VERDICT_UNCLEAR] = {"unclear", "unclear", "unclear", "unclear"},
        [VERDICT_HARDER] = {"barely harder", "slightly harder", "harder", "much harder"}};
    double size = fabs(comparison->size);
    return words[comparison->verdict][(size >= LEAST_FELT_SIZE) + (size >= 0.1) + (size >= 0.3)];
}
