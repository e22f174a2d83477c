/* Scores in groups of the same difficulty. */
#ifndef RAMPLAB_SCORES_RANKING_H
#define RAMPLAB_SCORES_RANKING_H

#include "canvas/chart.h"
#include "design/resolved.h"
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

/* Lists each player's best game, best first, and returns how many there are, up to `most`. */
int group_players_bests(const Group *group, const Score **bests, int most);

/* How a group's design differs from the most played one of its name; empty for that one. */
Difference group_difference(const Ranking *ranking, int index);

/* A game that was left before its end counts as alive until then, and no further. */
Survival group_survival(const Group *group);

/* NULL if no score has kept its recipe. The caller frees it. */
Design *group_design(const Group *group);

/* The group's survival curve over the bots'. */
void group_chart(const Group *group, const ForecastResult *bots, Chart *chart);

#endif
