/* What a class's games come to. */
#ifndef RAMPLAB_CLASS_RESULTS_H
#define RAMPLAB_CLASS_RESULTS_H

#include "base/rows.h"
#include "canvas/chart.h"
#include "class/board.h"
#include "design/resolved.h"
#include "lab/forecast.h"

/*
 * results.c: what some people's games of one design come to: who is where, and how long they last.
 */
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

/* Starts the bots afresh on a design, which it frees. With NULL, there is no forecast. */
void results_start_bots(Forecast *bots, Design *design, int jobs);

/* The people's curve over the bots', on an axis that is fitted to the people. */
void results_chart(const Results *results, RoundMeasure measure, const char *title,
                   const ForecastResult *bots, Chart *chart);

/* ranking.c: scores in groups of the same difficulty. */
typedef struct {
    Score *scores; /* best first */
    int count;
    Results results;
} Group;

typedef struct {
    Group *groups; /* by design name, then the most played first */
    int count;
} Ranking;

/* Sorts `scores`, and points into them. */
Ranking ranking_of(Scores *scores);
void ranking_free(Ranking *ranking);

/* The index of the group in which most people have played a game to its end. */
int ranking_most_played(const Ranking *ranking);

/* NULL if no score has kept its design line. The caller frees it. */
Design *group_design(const Group *group);

/* How a score's design differs from the one that its name opens; empty if that is not known. */
Difference change_from_named(Score score);

/* The same against the most played group of its name, unless it is that one. */
Difference group_change(const Ranking *ranking, int index);

/*
 * comparison.c: what a round's change did to the class: the round beside the earlier one that is
 * most like it.
 */
typedef struct {
    const Round *earlier; /* NULL if none is of the same game, with students in common */
    Difference change;
    int students;  /* who finished a counted game in both */
    double before; /* their medians in the two rounds; NaN if one is not known */
    double after;
} RoundComparison;

/* The earlier round is the one that differs in the fewest values, and of those the latest. */
RoundComparison round_comparison(const Board *board, int index);

/* change_words.c */
enum { MOST_CHANGES_WORDED = 4 };

typedef struct {
    int count; /* which may be more than are worded */
    Sentence what[MOST_CHANGES_WORDED];
    Sentence meaning[MOST_CHANGES_WORDED]; /* of the key; may be empty */
} ChangeWords;

/* The two are designs of one game. */
ChangeWords change_words(const Design *before, const Resolved *changed);

typedef struct {
    int earlier; /* the index of the class's last round of the same game, or -1 */
    ChangeWords words;
} RoundChange;

RoundChange round_change(const Board *board, int index);

/* summary.c: what is told of each round, and of each student in it. Free `students` afterwards. */
RoundSummary round_summary(const Board *board, int index, bool revealed);

/* With every student in every round. */
Bulletin class_summary(const Board *board, LessonState state);

/* The same, but until the lesson ends only the last round has its students. */
Bulletin bulletin_of(const Board *board, LessonState state);

/* round_report.c: a board's rounds as a table and a chart: what was guessed, forecast and done. */

/* With class 0 the rows are of every class, and the chart is of the last. */
void round_report(const Board *board, int class_number, bool hides_names, Rows *rows, Chart *chart);

#endif
