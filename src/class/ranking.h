/* Scores in groups of the same difficulty. */
#ifndef RAMPLAB_CLASS_RANKING_H
#define RAMPLAB_CLASS_RANKING_H

#include "class/results.h"
#include "design/resolved.h"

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

#endif
