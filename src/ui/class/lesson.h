/* What the teacher's screen knows. All but the choice of view comes from the board's folder. */
#ifndef RAMPLAB_UI_CLASS_LESSON_H
#define RAMPLAB_UI_CLASS_LESSON_H

#include "class/teacher.h"
#include "ui/class/ranking_view.h"
#include "ui/core/pane.h"

typedef enum { VIEW_ROUND, VIEW_REVEAL, VIEW_OVERLAY, VIEW_SUMMARY } LessonView;

typedef struct Lesson {
    Board board;
    double seed; /* as in an Opening */
    int jobs;
    bool hides_names;
    const char *save_in; /* the folder for slides and marks; NULL for the usual one */
    char *saved_in;      /* once this screen has written them */
    LessonState state;   /* as it was last seen on the board */

    Results *results; /* for each of the board's rounds */
    int result_count;
    int shown; /* one of them; -1 before the class's first */
    LessonView view;
    Roster roster;
    char chosen[PLAYER_NAME_SIZE]; /* the student under the cursor; empty for none */
    Pager pager;
    int tab_before_review;
    Forecast bots; /* of the round that is shown */
    uint64_t bots_fingerprint;
    char trouble[320]; /* with the board; empty if there is none */
    bool unposted;     /* the bulletin could not be written, and is tried again */
    double next_look;

    /* Of the current round. */
    char current[ROUND_ID_SIZE];
    RoundForecaster *forecaster; /* NULL unless it is at work */
    RoundForecast forecast;      /* kept off the board until the round opens */
    bool opening;                /* it opens as soon as there is a forecast */
    RoundChange change;          /* while it is not open */
} Lesson;

/* Looks at the board and opens a round, as those fall due. Returns whether to draw again. */
bool lesson_update(Lesson *lesson, double now);
double lesson_deadline(const Lesson *lesson);

/* Call when the board has changed. `parts` are as board_refresh gives them. */
void lesson_follow_board(Lesson *lesson, unsigned parts);

void lesson_show_round(Lesson *lesson, int index);

/* NULL before the class's first. */
const Round *lesson_shown_round(const Lesson *lesson);

/* The row of the student under the cursor, or -1. */
int lesson_chosen_row(const Lesson *lesson);

void lesson_free(Lesson *lesson);

/* lesson_view.c and overlay.c */
void lesson_draw(const Lesson *lesson, Area area);
void lesson_draw_overlay(const Lesson *lesson, Area box);

/* next_step.c: what to press next. `change` is what the next round would change. */
enum { NEXT_STEP_ROWS = 2 };
void lesson_draw_next_step(const Pane *pane, Area area, const char *change);

/* student_review.c. The first opens the best game of the student under the cursor, or the leader's.
 */
void review_student(Pane *pane);
void close_finished_review(Pane *pane);

#endif
