/* Searches for the values of some keys at which bots meet some goals. */
#ifndef RAMPLAB_LAB_SOLVER_H
#define RAMPLAB_LAB_SOLVER_H

#include "design/draft.h"
#include "lab/batch.h"
#include "lab/search.h"
#include "lab/statistics.h"

typedef enum { METRIC_SECONDS, METRIC_SCORE, METRIC_HIT_RATE } Metric;

/* Ends in NULL. */
extern const char *const metric_names[];

typedef struct {
    char section[96];
    const Option *option;
    double low;
    double high;
    double before; /* in the design as it was given */
    double found;
} VariedKey;

typedef struct {
    BotKind bot;
    Metric metric;
    double wanted;
    Estimate reached; /* on seeds that the search never saw */
    bool met;
} Goal;

typedef struct {
    const Draft *draft;
    VariedKey keys[SEARCH_MOST_AXES];
    int key_count;
    Goal goals[SEARCH_MOST_MISSES];
    int goal_count;
    double tolerance; /* as a share of a goal; for a hit rate, a fifth of it, flat */
    BatchPlan plan;
    Progress progress;
    int designs_tried;
    bool cancelled;
} Solver;

/* Fills in `found` and `reached`. Returns false, with errors, if no values gave a sound design. */
bool tune(Solver *solver, Resolved *result, Problems *problems);

#endif
