/* What a trial's games come to. */
#ifndef RAMPLAB_LAB_SUMMARY_H
#define RAMPLAB_LAB_SUMMARY_H

#include "canvas/chart.h"
#include "lab/metric.h"
#include "lab/simulator.h"

typedef struct {
    Estimate median;
    double lower_quartile;
    double upper_quartile;
} Spread;

/* The metrics that a screen shows most. */
typedef struct {
    Spread seconds; /* NaN where games that outlasted the cap would decide it */
    Spread score;
    Estimate hit_rate;
    Estimate survived; /* the share stopped at the cap */
    Estimate finished; /* the share that reached the design's own end */
    double lost;       /* the rest */
    double frames;
    int end_level;   /* where most games end, finished ones too; -1 if none did */
    int worst_level; /* where most games are lost; -1 if none was */
} Summary;

Summary trial_summary(const Trial *trial);

/* The share of games that are not lost. A finished game stays alive. */
Survival trial_survival(const Trial *trial);

/* The share of games that have not finished. A lost game never does. */
Survival trial_unfinished(const Trial *trial);

/*
 * The same kind of curve, with scores in the place of seconds: the share of games that pass each.
 * Unless the cap ends it, a game that was stopped there could have scored more.
 */
Survival trial_scores(const Trial *trial, bool cap_ends_games);

/* The commonest cause of a lost game, and its share of them. NULL if none was lost. */
const char *trial_main_cause(const Trial *trial, double *share);

typedef struct {
    Estimate reached;
    double seconds; /* the mean, among games that reached it */
    double hit_rate;
    Estimate died;   /* among games that reached it */
    double ended;    /* the share of all games that ended there, for any reason */
    double lost;     /* the part of `ended` that was lost */
    double finished; /* and the part that was not */

    /* The level's own difficulty: the bot is held there. NaN without the trial's `held_games`. */
    Estimate held_hit_rate;
    Estimate held_died;  /* within HELD_SECONDS */
    double held_seconds; /* the mean, with none over HELD_SECONDS */
    double held_misses_a_minute;

    /* What a change of level costs: the hit rate within ARRIVAL_SECONDS of coming to this one. */
    Estimate arrival_hit_rate;
} LevelSummary;

LevelSummary trial_level_summary(const Trial *trial, int level);

/* The level that is most clearly harder to arrive at than to stay at; -1 if none is. */
int trial_dearest_arrival(const Trial *trial);

/* Held there: the share of attempts missed or, if the mode `hits_by_lasting`, misses a minute. */
double trial_level_danger(const Trial *trial, int level);

/* Names the axes of a chart of survival curves. */
void survival_chart_start(Chart *chart, const char *title);

/* Adds the curve in percent, thinned out if it has very many steps. */
void survival_chart_add(Series *series, const Survival *survival);

Ink bot_ink(BotKind bot);

/* The first letter of the bot's name. */
uint32_t trial_marker(const Trial *trial);

#endif
