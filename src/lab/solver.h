/* Searches for the values of a brief's keys at which its goals are met. */
#ifndef RAMPLAB_LAB_SOLVER_H
#define RAMPLAB_LAB_SOLVER_H

#include "lab/brief.h"

typedef struct {
    double values[MOST_VARIED_KEYS];
    Resolved resolved; /* the caller frees it */
    Judgement judgement;
    bool out_of_reach; /* the search's own games agree that some goal is not met */
    int designs_tried;
    int designs_with_new_warnings; /* that `strict` ruled out */
    bool cancelled;                /* then `judgement` is worthless */
} Solution;

/* Returns false, with errors, if no values gave a design that is allowed. */
bool solve(const Brief *brief, Solution *solution, Problems *problems);
bool all_goals_are_met(const Brief *brief, const Solution *solution);

#endif
