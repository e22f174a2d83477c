/*
 * What a teacher does to a board. Each step reads it, writes and reads it again under a lock, so
 * several screens and scripts at once act one after the other.
 */
#ifndef RAMPLAB_CLASS_TEACHER_H
#define RAMPLAB_CLASS_TEACHER_H

#include "class/board.h"

/*
 * round_forecast.c: ramplab's forecast of a round: each student's profile plays its design, on
 * worker threads.
 */
typedef struct RoundForecaster RoundForecaster;

/* It uses the games of the class that is under way, and keeps copies of all that it needs. */
RoundForecaster *round_forecaster_start(const Board *board, const Design *design, int jobs);

/* From 0 to 1. */
double round_forecaster_progress(const RoundForecaster *forecaster);

/* Both wait for the threads, and free it. */
RoundForecast round_forecaster_finish(RoundForecaster *forecaster);
void round_forecaster_cancel(RoundForecaster *forecaster);

/* teacher.c */
/* Makes the folder if there is none, checks that rounds from this account would count, and reads
 * it. */
bool teacher_take_board(Board *board, Problems *problems);

/* What the next round would be; it is not open, and not on the board. Free it with round_free. */
Round teacher_plan_round(const Board *board, const Draft *draft, bool asks);

/* Why the design cannot be a round's, or NULL. */
const char *teacher_design_fault(const Design *design);

typedef struct {
    RoundForecast forecast;
    double seed; /* the seeds are the first from here that are new to the design; NaN for chance */
} Opening;

/* With no opening, the round is there for students to see and to guess at, but not to play. */
bool teacher_start_round(Board *board, const Draft *draft, bool asks, const Opening *opening,
                         Problems *problems);

/* Fixes the forecast and the guesses, and opens the round to games, unless it is open already. */
bool teacher_open_round(Board *board, const char *id, const Opening *opening, Problems *problems);

/* Rounds count from 1 again, and the earlier ones are kept. */
bool teacher_start_class(Board *board, Problems *problems);

/* For the steps above and below. Pass the lock and the step's result to the second. */
int teacher_lock(const Board *board);
bool teacher_unlock(int lock, bool ok);

/* teacher_bulletin.c */

/*
 * Writes the bulletin if it is out of date. Call it whenever a refresh of the whole board finds
 * that the rounds, the scores or the bulletin have changed. It leaves `board` as it is.
 */
bool teacher_post_bulletin(const Board *board, Problems *problems);

typedef enum {
    STEP_REVEAL, /* the current round */
    STEP_END,    /* which also reveals */
    STEP_HIDE_NAMES,
    STEP_SHOW_NAMES
} LessonStep;

/* Checks every score first, so that what the class is told is whole. */
bool teacher_take_step(Board *board, LessonStep step, Problems *problems);

/*
 * lesson_files.c: writes the marks and slides of a lesson that has ended, in the folder that is
 * named, or with NULL in one of its own. Returns the folder as a new string to show, or else NULL.
 */
char *teacher_save_lesson(const Board *board, const char *named, Problems *problems);

#endif
