/* Long runs of bots: their plan, their progress on a terminal, and Ctrl-C as a request to stop. */
#ifndef RAMPLAB_CLI_METER_H
#define RAMPLAB_CLI_METER_H

#include "cli/flags.h"
#include "lab/batch.h"

BatchPlan batch_plan_from(const Arguments *arguments, int usual_games);

typedef struct {
    const char *activity;
    const int *round; /* optional: a count to show, where the work comes in rounds */
    double started;
    double round_started;
    bool shown;
} Meter;

void meter_start(Meter *meter, const char *activity, const int *round);

/* A Progress report: returns false once Ctrl-C has been pressed. */
bool meter_report(void *meter, double share);
void meter_finish(Meter *meter);

/* As a shell would give for it. */
enum { EXIT_INTERRUPTED = 130 };

#endif
