/* Searches for the values of some keys at which bots meet some goals. */
#ifndef RAMPLAB_LAB_SOLVER_H
#define RAMPLAB_LAB_SOLVER_H

#include "lab/batch.h"
#include "lab/metric.h"
#include "lab/search.h"
#include "lab/varied_key.h"

/* goal.c: what a brief asks of one bot: that a metric lies in a range. */
typedef enum { GOAL_MET, GOAL_NOT_MET, GOAL_UNSURE } GoalVerdict;

typedef struct {
    BotKind bot;
    const Metric *metric;
    double low; /* either may be infinite. If they are equal, the tolerance makes it a range */
    double high;
    double tolerance; /* a share of the value; for a metric that is a share, a flat amount */
} Goal;

/* 0 where the value is well inside the range, and 1 or -1 at its ends. */
double goal_residual(const Goal *goal, double value);

/* Met only if the whole interval is inside the range, and not met only if it is all outside. */
GoalVerdict goal_verdict(const Goal *goal, Estimate reached);

/* solver.c */
enum {
    TUNE_GAMES = 4000,     /* enough that a median is good to about 1% */
    MORE_GAMES_FACTOR = 4, /* where the games leave a goal in doubt */
};

typedef struct {
    const Resolved *base;
    VariedKey keys[SEARCH_MOST_AXES];
    int key_count;
    Goal goals[SEARCH_MOST_RESIDUALS];
    int goal_count;
    bool strict; /* allow no new warning */
    BatchPlan plan;
    Progress progress;
} Brief;

typedef struct {
    Estimate reached; /* on seeds that the search never saw */
    GoalVerdict verdict;
    bool out_of_reach; /* the search's own games also show that it is not met */
    bool no_play;      /* it is not met because the games hold too little play to judge */
    double stopped; /* if it is the cap that leaves it unsure, the share of games stopped; or 0 */
} GoalResult;

typedef struct {
    double values[SEARCH_MOST_AXES];
    Resolved resolved; /* the caller frees it */
    GoalResult goals[SEARCH_MOST_RESIDUALS];
    double seconds; /* the cap */
    int designs_tried;
    int designs_with_new_warnings; /* that `strict` ruled out */
    int fresh_games;
    bool cancelled; /* then `goals` is empty */
} Solution;

/* Lists the bots that the goals name, each once, and returns how many. */
int brief_bots(const Brief *brief, BotKind *bots);

/* The cap on each game: the plan's, or more to clear every goal. */
double brief_seconds(const Brief *brief);

/* Returns false, with errors, if no values gave a design that is allowed. */
bool solve(const Brief *brief, Solution *solution, Problems *problems);
bool all_goals_are_met(const Brief *brief, const Solution *solution);

#endif
