/*
 * Long runs of bots: their plan and its limits, their progress on a terminal, and Ctrl-C as a
 * request to stop.
 */
#ifndef RAMPLAB_CLI_LONG_RUN_H
#define RAMPLAB_CLI_LONG_RUN_H

#include "cli/flags.h"
#include "lab/batch.h"

BatchPlan batch_plan_from(const Arguments *arguments, int usual_games);

/* The frames of a game that lasts to the cap. */
double longest_game(const Design *design, double seconds);

/* Returns an exit status, after saying what the limit is. `games_each` is for each trial. */
int workload_check(const Trial *trials, int count, double games_each, double seconds);

typedef struct {
    const char *activity;
    const int *count; /* optional: shown in place of a share, where the end is not known */
    double done;      /* the share of the work before the part that is being reported */
    double part;      /* and that part's share */
    bool hidden;
    double started;
    double shown_at; /* 0 until it is shown */
} ProgressLine;

void progress_line_start(ProgressLine *progress, const char *activity, const int *count);

/* A Progress report: returns false once Ctrl-C has been pressed. */
bool progress_line_report(void *progress, double share);
void progress_line_finish(ProgressLine *progress);

/* Plays with a progress line. Returns false, with a note on standard error, if Ctrl-C cut it short.
 */
bool play_with_progress(Trial *trials, int count, BatchPlan plan);

void note_interruption(void);

/* As a shell would give for it. */
enum { EXIT_INTERRUPTED = 130 };

#endif
