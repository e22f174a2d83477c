/*
 * Plays trials on worker threads. Every trial plays the same seeds, and all advance together,
 * so a batch that is cut short still compares like with like.
 */
#ifndef RAMPLAB_LAB_BATCH_H
#define RAMPLAB_LAB_BATCH_H

#include "lab/trial.h"

enum { MOST_JOBS = 256 };

typedef struct {
    int games; /* for each trial */
    int first_game;
    uint32_t seed;
    double seconds;
    int jobs;
    bool in_background; /* at the lowest priority */
} BatchPlan;

typedef struct Batch Batch;

/* The trials belong to the workers until batch_finish. */
Batch *batch_start(Trial *trials, int trial_count, BatchPlan plan);

/* Returns whether every worker has stopped. */
bool batch_wait(Batch *batch, double seconds);
void batch_cancel(Batch *batch);

/* Gives `copies` the games so far. Returns false, at once, if a worker is adding one. */
bool batch_snapshot(Batch *batch, Trial *copies);

/* Waits for the workers, puts each trial's games in order, and frees the batch. */
void batch_finish(Batch *batch);

/* Told of a batch's progress several times a second. It returns false to cancel. */
typedef struct {
    bool (*report)(void *context, double share);
    void *context;
} Progress;

/* Start to finish in one call. Returns false if it was cancelled. */
bool batch_run(Trial *trials, int trial_count, BatchPlan plan, Progress progress);

int processor_count(void);

/* background.c: a batch for a screen: it plays at the lowest priority, and no call on it waits. */
typedef struct BackgroundRun BackgroundRun;

/* A zeroed Background is one at rest. */
typedef struct {
    BackgroundRun *run;
    BackgroundRun *cancelled; /* a list; they are joined once they stop */
    double started;
    double next_look;
} Background;

/* Plays copies of the trials, on `sim`'s usual seeds and cap, in place of any earlier work. */
void background_start(Background *background, const Trial *trials, int count, int games, int jobs);

/* Gives the same trials the games that have finished. Returns false if it left them alone. */
bool background_update(Background *background, double now, Trial *trials);

/* When to call background_update next; infinite at rest. */
double background_deadline(const Background *background);

void background_stop(Background *background);

/* This one waits for the threads. */
void background_free(Background *background);

#endif
