/*
 * A metric is a figure of a trial's games, declared in one row. `sim`'s columns, `tune`'s goals,
 * `compare` and `sensitivity` all work from that row.
 */
#ifndef RAMPLAB_LAB_METRIC_H
#define RAMPLAB_LAB_METRIC_H

#include "base/buffer.h"
#include "lab/trial.h"

/* How the games' own values become one figure. */
typedef enum {
    STATISTIC_TOTAL,
    STATISTIC_QUANTILE,
    STATISTIC_SHARE_OF_GAMES,
    STATISTIC_SHARE_OF_ATTEMPTS,
} Statistic;

typedef struct {
    const char *name;
    Statistic statistic;
    double (*of_game)(const Trial *trial, const Outcome *outcome);
    double quantile;
    double (*out_of)(const Trial *trial, const Outcome *outcome); /* for a share of attempts */
    const char *words;  /* optional: for people, where its name could mislead */
    bool hidden_by_cap; /* a game that was stopped might have come to more */
    int bound;          /* -1 or 1: the low or high end of the figure's interval */
    int harder;         /* 1 if more is harder, -1 if less is; 0 if it is neither */
    bool indirect;      /* it also moves for other reasons than difficulty */
    double tolerance;   /* of a goal, as a share of --tolerance; 0 for all of it */

    /* Optional, for a share of games: whether one that was stopped could yet have counted. */
    bool (*could_yet_count)(const GameSettings *settings);
} Metric;

/* In the order of `sim`'s columns. Those from METRIC_FINISHED on follow the sweeps' columns. */
enum {
    METRIC_GAMES,
    METRIC_SECONDS,
    METRIC_SCORE,
    METRIC_HIT_RATE,
    METRIC_SURVIVED,
    METRIC_FRAMES,
    METRIC_SECONDS_Q1 = 14,
    METRIC_SECONDS_Q3,
    METRIC_SCORE_Q1,
    METRIC_SCORE_Q3,
    METRIC_FINISHED,
    METRIC_TOO_EASY,
    METRIC_IN_FLOW,
    METRIC_TOO_HARD,
    METRIC_WORST_LEVEL,
    METRIC_POPULATION,
};

/* Ends in a row with no name. */
extern const Metric metrics[];

/* NULL, with "there is no such metric; ..." in `why`, if there is none that can be used. */
const Metric *metric_find(const char *name, bool to_compare, Buffer *why);

static inline bool metric_is_share(const Metric *metric)
{
    return metric->statistic == STATISTIC_SHARE_OF_GAMES ||
           metric->statistic == STATISTIC_SHARE_OF_ATTEMPTS;
}

/* What a game's value is divided by: its attempts, or 1. */
static inline double metric_weight(const Metric *metric, const Trial *trial, const Outcome *outcome)
{
    return metric->out_of ? metric->out_of(trial, outcome) : 1;
}

static inline const char *metric_title(const Metric *metric)
{
    return metric->words ? metric->words : metric->name;
}

/* Infinite where games that outlasted the cap would decide it. */
Estimate metric_estimate(const Metric *metric, const Trial *trial);

/* What the figure would be if every stopped game that could yet count did so. */
Estimate metric_at_most(const Metric *metric, const Trial *trial);

/* Close to the estimate, for a search: it is finite, and has no steps from one game to the next. */
double metric_smooth_value(const Metric *metric, const Trial *trial);

#endif
