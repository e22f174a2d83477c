/* Is B harder than A? Two trials of one bot, with their games paired by number. */
#ifndef RAMPLAB_LAB_COMPARE_H
#define RAMPLAB_LAB_COMPARE_H

#include "lab/metric.h"

typedef enum { VERDICT_EASIER, VERDICT_UNCLEAR, VERDICT_HARDER } Verdict;

extern const char *const verdict_names[];

/* With fewer, even pairs that all lean one way could be chance. */
enum { FEWEST_DIFFERING_PAIRS = 6 };

/* A smaller difference can be real, but a player would hardly feel it. */
#define LEAST_FELT_SIZE 0.03

typedef struct {
    const Metric *metric;
    int pairs;
    int differing; /* the pairs whose games differ in this metric */
    int stopped;   /* the pairs in which a game reached the cap, and counts up to there */
    double a;      /* these are means, and not medians */
    double b;
    Estimate difference; /* B - A */
    double size;         /* the difference that the verdict rests on, as a share of A */
    int sign;            /* 1 or -1 if B is clearly more or less; otherwise 0 */
    Verdict verdict;     /* on B */
} Comparison;

/* The trials must be in order. A game that only one of them has is left out. */
Comparison compare_metric(const Trial *a, const Trial *b, const Metric *metric);

bool trial_is_often_lost(const Trial *trial);
bool some_are_often_lost(const Trial *trials, int count);

/*
 * The one answer for this bot. It is by `seconds` where games are often lost or their losses
 * clearly differ, and otherwise by `hit_rate`.
 */
Comparison compare_trials(const Trial *a, const Trial *b);

/* The verdict with its size, such as "slightly harder". */
const char *comparison_words(const Comparison *comparison);

/* level_difference.c: where on the ladder two trials come apart. */

/* Such as "mostly at Storm". `answer` is from compare_trials, and has a verdict. */
Sentence where_trials_differ(const Trial *a, const Trial *b, const Comparison *answer);

#endif
