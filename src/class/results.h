/* What some people's games of one design come to: who is where, and how long they last. */
#ifndef RAMPLAB_CLASS_RESULTS_H
#define RAMPLAB_CLASS_RESULTS_H

#include "class/round.h"
#include "lab/forecast.h"
#include "scores/file.h"

typedef struct {
    Score best; /* without its design line */
    int place;  /* from 1; equal scores share one */
    int games;  /* that they played to the end */
    int begun;
} Entrant;

/* A zeroed Results needs no freeing. It points into nothing. */
typedef struct {
    Entrant *entrants; /* best first */
    int entrant_count;
    int players; /* who have played a game to its end */
    int games;   /* that were played to the end */
    int abandoned;

    /* An abandoned game counts as alive until then, and has no score. */
    int counted; /* games in the curves and medians that were played to the end */
    Survival curves[ROUND_MEASURES]; /* the share that last longer, and that score more */
    double medians[ROUND_MEASURES];
} Results;

Results results_of(const Score *scores, int count);

/*
 * Those who lose soonest play most, and would drag the medians down. So in a round only each
 * student's first game with each seed counts towards them, abandoned or not, and all that were
 * played to the end count for the ranking.
 */
Results results_of_round(const Round *round, const Scores *scores);
void results_free(Results *results);

void measure_chart_start(Chart *chart, const char *title, RoundMeasure measure);

/* Adds the people's curve. */
void results_add_curve(const Results *results, RoundMeasure measure, Chart *chart,
                       const char *label, Ink ink, uint32_t marker);

/* The people's curve over the bots', on an axis that is fitted to the people. */
void results_chart(const Results *results, RoundMeasure measure, const char *title,
                   const ForecastResult *bots, Chart *chart);

#endif
