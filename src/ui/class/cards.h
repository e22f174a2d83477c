/* What the projector and a student's own screen both show of a round, and of the whole lesson. */
#ifndef RAMPLAB_UI_CLASS_CARDS_H
#define RAMPLAB_UI_CLASS_CARDS_H

#include "class/results.h"

/* Wider than this, a card's lines are hard to follow, so it stands in the middle. */
enum { MOST_CARD_COLUMNS = 110, MOST_CARD_ROWS = 32 };

/* Who a card is for. */
typedef struct {
    const char *player; /* NULL on the projector */
    bool hides_names;
    bool still_playing; /* so the figures may yet change */
} Viewer;

/* reveal.c */
void draw_reveal(Area area, const RoundSummary *round, Viewer viewer);

/* A box with the number in large digits, and under it the exact figure and a note. */
enum { FIGURE_ROWS = 8 };
typedef struct {
    const char *title;
    Ink ink;
    double value;
    Sentence text;
    Sentence note;
} Figure;
void draw_figures(Area area, const Figure *figures, int count);

/* With a decimal, so that the class can check the subtraction. */
Sentence fine_text(double value, RoundMeasure measure);

/* Above 0 if the class's guess was nearer than the forecast, and NaN unless there are both. */
double class_lead(const RoundSummary *round);

/* NULL on the projector, and for a student who took no part. */
const StudentResult *viewer_result(const RoundSummary *round, Viewer viewer);
const char *viewer_name_for(const StudentResult *student, Viewer viewer);

/* summary_card.c */
void draw_lesson_summary(Area area, const Bulletin *lesson, Viewer viewer);

/* guess_card.c */
void draw_round_change(Area *area, const RoundChange *change); /* takes its rows from the top */
Sentence last_figure_text(const Board *board, const RoundChange *change);
const char *guess_question(RoundMeasure measure);

#define MEDIAN_HELP "The [median] is the middle one: half of the games are above it."
#define CHART_HELP "The [chart] shows how many games in 100 get past each time or score."
#define BOTS_HELP "[Novice], [average] and [expert] are bots: programs that play like people."
#define UNCHECKED_HELP "An [unchecked] score, marked ?, has no recording that plays to it."
#define FORECAST_HELP "The [forecast] is by bots that copy each student's earlier games."

#endif
