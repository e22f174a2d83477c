/* What a round's change did to the class: the round beside the earlier one that is most like it. */
#ifndef RAMPLAB_CLASS_COMPARISON_H
#define RAMPLAB_CLASS_COMPARISON_H

#include "class/board.h"

typedef struct {
    const Round *earlier; /* NULL if none is of the same game, with students in common */
    Difference change;
    int students;  /* who finished a counted game in both */
    double before; /* their medians in the two rounds; NaN if one is not known */
    double after;
} RoundComparison;

/* The earlier round is the one that differs in the fewest values, and of those the latest. */
RoundComparison round_comparison(const Board *board, int index);

#endif
