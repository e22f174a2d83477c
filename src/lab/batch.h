/*
 * Plays trials on worker threads. Every trial plays the same seeds, and all advance together,
 * so a batch that is cut short still compares like with like.
 */
#ifndef RAMPLAB_LAB_BATCH_H
#define RAMPLAB_LAB_BATCH_H

#include "base/task.h"
#include "lab/trial.h"

enum { MOST_JOBS = 256 };

typedef struct {
    int games; /* for each trial */
    int first_game;
    uint32_t seed;
    double seconds;
    int jobs;
} BatchPlan;

/* All of it is optional. */
typedef struct {
    /* Told of the share done, between games on the caller's thread. It returns false to stop. */
    bool (*report)(void *context, double share);
    void *context;
    const atomic_bool *cancelled;     /* also stops the games that are being played */
    void (*fail)(const Trial *trial); /* told, at the end, of the trial whose script failed first */
} Progress;

/* Puts each trial's games in order at the end. Returns false if it was stopped, or a game failed.
 */
bool batch_run(Trial *trials, int trial_count, BatchPlan plan, Progress progress);

/* For a batch that another thread looks at while it plays. */
typedef struct {
    Trial *trials;
    int trial_count;
    BatchPlan plan;
    Progress progress;
    pthread_mutex_t lock; /* over the trials */
    atomic_llong claimed; /* counts through the trials, then on to the next game */
    atomic_llong finished;
} Batch;

/* The caller's thread is one of the workers. */
void batch_play(Batch *batch);

/* Gives `copies` the games so far. Returns false, at once, if a worker is adding one. */
bool batch_snapshot(Batch *batch, Trial *copies);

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
