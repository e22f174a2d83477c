#include "lab/compare.h"

#include <math.h>

const char *const verdict_names[] = {"easier", "unclear", "harder"};

/* Below this share of lost games, the length of a game says little about its difficulty. */
static const double often_lost = 0.1;

/* Goes through the games that both trials have. Pass it by value to go through them again. */
typedef struct {
    const Trial *a;
    const Trial *b;
    bool without_losses;
    int next_a;
    int next_b;
    const Outcome *game_a;
    const Outcome *game_b;
} Pairs;

static bool next_pair(Pairs *pairs)
{
    while (pairs->next_a < pairs->a->count && pairs->next_b < pairs->b->count) {
        const Outcome *a = pairs->game_a = &pairs->a->outcomes[pairs->next_a];
        const Outcome *b = pairs->game_b = &pairs->b->outcomes[pairs->next_b];
        pairs->next_a += a->number <= b->number;
        pairs->next_b += a->number >= b->number;
        bool left_out = pairs->without_losses && (outcome_is_lost(a) || outcome_is_lost(b));
        if (a->number == b->number && !left_out)
            return true;
    }
    return false;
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
static Comparison measure_difference(Pairs pairs, const Metric *metric)
{
    RatioSums a = {0};
    RatioSums b = {0};
    for (Pairs at = pairs; next_pair(&at);) {
        ratio_add(&a, metric->of_game(at.a, at.game_a), metric_weight(metric, at.a, at.game_a));
        ratio_add(&b, metric->of_game(at.b, at.game_b), metric_weight(metric, at.b, at.game_b));
    }
    Comparison result = {metric, (int)a.count, .a = mean_estimate(&a).value,
                         .b = mean_estimate(&b).value};
    RatioSums pulls = {0};
    for (Pairs at = pairs; next_pair(&at);) {
        double values[] = {metric->of_game(at.a, at.game_a), metric->of_game(at.b, at.game_b)};
        double weights[] = {metric_weight(metric, at.a, at.game_a),
                            metric_weight(metric, at.b, at.game_b)};
        double of_a = (values[0] - result.a * weights[0]) * a.count / a.bottoms;
        double of_b = (values[1] - result.b * weights[1]) * b.count / b.bottoms;
        ratio_add(&pulls, of_b - of_a, 1);
        result.differing += values[0] * weights[1] != values[1] * weights[0];
        result.stopped += at.game_a->ending == ENDING_NONE || at.game_b->ending == ENDING_NONE;
    }
    Estimate pull = mean_estimate(&pulls);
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
static Comparison measure_time_alive(const Trial *a, const Trial *b)
{
    Comparison result = {0};
    RatioSums gains = {0};
    double seconds = 0;
    for (Pairs at = {a, .b = b}; next_pair(&at);) {
        double longer = outcome_seconds(b, at.game_b) - outcome_seconds(a, at.game_a);
        double gain = outcome_is_lost(longer > 0 ? at.game_a : at.game_b) ? longer : 0;
        ratio_add(&gains, gain, 1);
        result.differing += gain != 0;
        seconds += outcome_seconds(a, at.game_a);
    }
    result.difference = mean_estimate(&gains);
    result.size = gains.tops / seconds;
    result.sign = clear_sign(result.difference, result.differing);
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
static Answer answer_of(const Trial *a, const Trial *b)
{
    Comparison alive = measure_time_alive(a, b);
    if (trial_is_often_lost(a) || trial_is_often_lost(b) || strict_sign(alive) != 0)
        return (Answer){&metrics[METRIC_SECONDS], -alive.sign, alive.size};
    /* A game that is lost early never meets the hard levels, and so would flatter the hit rate. */
    Comparison hits =
        measure_difference((Pairs){a, b, .without_losses = true}, &metrics[METRIC_HIT_RATE]);
    int sign = alive.differing >= FEWEST_DIFFERING_PAIRS ? strict_sign(hits) : hits.sign;
    return (Answer){hits.metric, sign == -alive.sign ? 0 : -sign, hits.size};
}

Comparison compare_metric(const Trial *a, const Trial *b, const Metric *metric)
{
    Comparison result = measure_difference((Pairs){a, .b = b}, metric);
    int harder = metric->harder * result.sign;
    Answer answer = harder == 0 ? (Answer){0} : answer_of(a, b);
    /* Double points raise the score, and more lives lower the hit rate, of games no different. */
    bool may_stand_alone = !metric->indirect && answer.metric == &metrics[METRIC_SECONDS];
    bool holds = harder == answer.harder || (may_stand_alone && answer.harder == 0);
    result.verdict = (Verdict)(VERDICT_UNCLEAR + (holds ? harder : 0));
    return result;
}

Comparison compare_trials(const Trial *a, const Trial *b)
{
    Answer answer = answer_of(a, b);
    Comparison result = measure_difference((Pairs){a, .b = b}, answer.metric);
    result.verdict = (Verdict)(VERDICT_UNCLEAR + answer.harder);
    result.size = answer.size;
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
