/* What a teacher does to a board. After each step, the board has been refreshed. */
#ifndef RAMPLAB_CLASS_TEACHER_H
#define RAMPLAB_CLASS_TEACHER_H

#include "class/board.h"

/* Makes the folder if there is none, checks that rounds from this account would count, and reads
 * it. */
bool teacher_take_board(Board *board, Problems *problems);

/* What the next round would be; it is not open, and not on the board. Free it with round_free. */
Round teacher_plan_round(const Board *board, const Draft *draft, bool asks);

/* Why the design cannot be a round's, or NULL. */
const char *teacher_design_fault(const Design *design);

/* Puts a round on the board for students to see, and to guess at. */
bool teacher_announce(Board *board, const Round *round, Problems *problems);

/*
 * Fixes the forecast and the guesses, and opens the round to games. The seeds are the first from
 * `seed` on that its design has not had on this board; with NaN they are picked by chance.
 */
bool teacher_open_round(Board *board, const Round *round, RoundForecast forecast, double seed,
                        Problems *problems);

/* Rounds count from 1 again, and the earlier ones are kept. */
bool teacher_start_class(Board *board, Problems *problems);

#endif
