/* What some people's games of one design come to: who is where, and how long they last. */
#ifndef RAMPLAB_CLASS_RESULTS_H
#define RAMPLAB_CLASS_RESULTS_H

#include "class/board.h"
#include "lab/forecast.h"

typedef struct {
    Score best;    /* without its design line; an unchecked one only if none of theirs ranks */
    int place;     /* from 1; equal scores share one; 0 for a score that is unchecked */
    int games;     /* that they played to the end */
    int unchecked; /* scores */
} Entrant;

/* A zeroed Results needs no freeing. It points into nothing. */
typedef struct {
    Entrant *entrants; /* best first */
    int entrant_count;
    int players; /* who have played a game to its end */
    int games;   /* that were played to the end */
    int abandoned;
    int unchecked; /* scores, which are in no other figure */

    /* An abandoned game counts as alive until then, and has no score. */
    int counted;  /* games in the curves and medians that were played to the end */
    int censored; /* the others in them, which make the median length Kaplan-Meier's */
    Survival curves[ROUND_MEASURES]; /* the share that last longer, and that score more */
    double medians[ROUND_MEASURES];
} Results;

/* The scores need their keys. Extra games count for the ranking, and not for the medians. */
Results results_of(Scores scores);
void results_free(Results *results);

void measure_chart_start(Chart *chart, const char *title, RoundMeasure measure);

/* Adds the people's curve. */
void results_add_curve(const Results *results, RoundMeasure measure, Chart *chart,
                       const char *label, Ink ink, uint32_t marker);

/* The people's curve over the bots', on an axis that is fitted to the people. */
void results_chart(const Results *results, RoundMeasure measure, const char *title,
                   const ForecastResult *bots, Chart *chart);

#endif
