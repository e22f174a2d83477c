/* What a trial's games come to. */
#ifndef RAMPLAB_LAB_SUMMARY_H
#define RAMPLAB_LAB_SUMMARY_H

#include "canvas/chart.h"
#include "lab/statistics.h"
#include "lab/trial.h"

typedef struct {
    Estimate median;
    double lower_quartile;
    double upper_quartile;
    double core_mean; /* of the middle fifth: close to the median, but with no steps in it */
} Spread;

typedef struct {
    Spread seconds; /* NaN where games that outlasted the cap would decide it */
    Spread score;
    Estimate hit_rate;
    Estimate survived;
    double frames;
    int end_level; /* where most games end; -1 if none did */
} Summary;

double outcome_seconds(const Trial *trial, const Outcome *outcome);
Summary trial_summary(const Trial *trial);
Survival trial_survival(const Trial *trial);

typedef struct {
    Estimate reached;
    double seconds; /* the mean, among games that reached it */
    double hit_rate;
    Estimate died; /* among games that reached it */
    double ended;  /* the share of all games that ended there, for any reason */
} LevelSummary;

LevelSummary trial_level_summary(const Trial *trial, int level);

/* Names the axes of a chart of survival curves. */
void survival_chart_start(Chart *chart, const char *title);

/* Adds the curve in percent, thinned out if it has very many steps. */
void survival_chart_add(Series *series, const Survival *survival);

Ink bot_ink(BotKind bot);
uint32_t bot_marker(BotKind bot);

#endif
