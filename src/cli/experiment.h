/* What `sim` plays: every design, at every point of its sweeps, by every bot. */
#ifndef RAMPLAB_CLI_EXPERIMENT_H
#define RAMPLAB_CLI_EXPERIMENT_H

#include "canvas/chart.h"
#include "cli/flags.h"
#include "lab/trial.h"

enum { MOST_SWEEPS = 4 };

typedef enum { BY_SUMMARY, BY_LEVEL, BY_SECOND, BY_GAME } Grouping;

typedef struct {
    char key[128];
    char section[96];
    const char *option;
    double *values;
    int count;
} Sweep;

/* One design at one point of the sweeps. */
typedef struct {
    char name[128];
    double swept[MOST_SWEEPS];
    Design *design;
} Variant;

typedef struct {
    Sweep sweeps[MOST_SWEEPS];
    int sweep_count;
    int point_count;   /* the last sweep changes fastest */
    Variant *variants; /* by design, then point */
    int variant_count;
    int bot_count;
    Trial *trials; /* by variant, then bot */
    int trial_count;
    double seconds; /* the cap that it was played with */
} Experiment;

/* Returns an exit status. It needs experiment_free even after a failure. */
int experiment_plan(Experiment *experiment, const Arguments *arguments);
void experiment_free(Experiment *experiment);

static inline const Variant *trial_variant(const Experiment *experiment, int trial)
{
    return &experiment->variants[trial / experiment->bot_count];
}

/* Such as "stars, gap 40: novice", leaving out what all trials share. */
void trial_label(const Experiment *experiment, int trial, bool with_sweeps, char *out, size_t size);

/* sim_rows.c */
void experiment_rows(const Experiment *experiment, Grouping grouping, Format format, Rows *rows);

/* sim_charts.c */
void experiment_chart(const Experiment *experiment, Grouping grouping, Chart *chart);
void experiment_heat_map(const Experiment *experiment, Buffer *svg);

#endif
