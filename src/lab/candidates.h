/* The designs that the solver has tried, and how far each is from the goals. */
#ifndef RAMPLAB_LAB_CANDIDATES_H
#define RAMPLAB_LAB_CANDIDATES_H

#include "lab/search.h"
#include "lab/solver.h"

/* One search through the keys. */
typedef struct {
    int divisor;  /* of the plan's games */
    double depth; /* how many tolerances inside a range it aims */
} Pass;

/* A design that has been tried. More effort adds games to those that it has. */
typedef struct {
    double values[MOST_VARIED_KEYS];
    Design *design;           /* NULL if it is ruled out */
    Trial trials[MOST_GOALS]; /* in the order of the solver's `bots` */
    int resting[MOST_GOALS];  /* the games at which that bot was well inside its goals, or 0 */
    int efforts;              /* measured so far, in this pass */
    Measurement measurements[FULL_EFFORT + 1];
    GoalVerdict verdicts[MOST_GOALS]; /* at the last of them */
    bool failed;                      /* the judge has found a goal unmet */
} Candidate;

typedef struct {
    const Brief *brief;
    Solution *solution;
    BotKind bots[MOST_GOALS];
    int bot_count;
    Pass pass;
    Candidate *candidates;
    int capacity;
    const SearchPoint *avoided; /* optional: designs near this are ruled out */
    Problems old_walls;         /* of the design as it was given, under `strict` */
} Solver;

static inline bool solver_is_quick(const Solver *solver)
{
    return solver->pass.divisor > 1;
}

/* It lasts until the next call. */
Candidate *candidate_at(Solver *solver, const SearchPoint *point);

/* Plays on until it has a measurement at this effort, unless it is ruled out. */
void candidate_measure(Solver *solver, Candidate *candidate, int effort);
void candidates_free(Solver *solver);

#endif
