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

#endif
