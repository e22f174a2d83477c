/* What `sim` plays: every design, at every point of its sweeps, by every bot. */
#ifndef RAMPLAB_CLI_SIM_EXPERIMENT_H
#define RAMPLAB_CLI_SIM_EXPERIMENT_H

#include "cli/flags.h"
#include "cli/sim/sweep.h"
#include "lab/batch.h"

typedef enum { BY_SUMMARY, BY_LEVEL, BY_SECOND, BY_GAME } Grouping;

/* One design at one point of the sweeps. */
typedef struct {
    char name[128];
    int swept[MOST_SWEEPS]; /* the index of its value in each */
    Design *design;
    char *text; /* the INI that makes it, if that was asked for */
} Variant;

/* Set the first three before experiment_plan. */
typedef struct {
    BatchPlan plan;
    Grouping grouping;
    bool keeps_texts;

    Sweep sweeps[MOST_SWEEPS];
    int sweep_count;
    int point_count;   /* the last sweep changes fastest */
    Variant *variants; /* by design, then point */
    int variant_count;
    int bot_count;
    Trial *trials; /* by variant, then bot */
    int trial_count;
    int level_count; /* over all the trials */
} Experiment;

/* Returns an exit status. It needs experiment_free even after a failure. */
int experiment_plan(Experiment *experiment, const Arguments *arguments);
void experiment_free(Experiment *experiment);

static inline const Variant *trial_variant(const Experiment *experiment, int trial)
{
    return &experiment->variants[trial / experiment->bot_count];
}

/* Such as "stars, gap 40, novice", leaving out what all trials share. */
Sentence trial_label(const Experiment *experiment, int trial, bool with_sweeps);

#endif
