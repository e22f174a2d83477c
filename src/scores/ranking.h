/* Scores in groups of the same difficulty. */
#ifndef RAMPLAB_SCORES_RANKING_H
#define RAMPLAB_SCORES_RANKING_H

#include "canvas/chart.h"
#include "lab/forecast.h"
#include "lab/statistics.h"
#include "scores/score_file.h"

typedef struct {
    const Score *scores; /* best first */
    int count;

} Group;

typedef struct {
    Group *groups; /* by design name, then the most played first */
    int count;
} Ranking;

/* Sorts `scores`, and points into them. */
Ranking ranking_of(Scores *scores);
void ranking_free(Ranking *ranking);

/* The index of the group with the most games. */
int ranking_most_played(const Ranking *ranking);

/* Whether this is its player's best game in the group. */
bool group_is_players_best(const Group *group, int index);

/* A game that was left before its end counts as alive until then, and no further. */
Survival group_survival(const Group *group);

/* NULL if no score has kept its recipe. The caller frees it. */
Design *group_design(const Group *group);

/* The group's survival curve over the bots'. */
void group_chart(const Group *group, const Outlook *bots, Chart *chart);

#endif
