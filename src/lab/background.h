/* A batch for a screen: it plays at the lowest priority, and no call on it waits. */
#ifndef RAMPLAB_LAB_BACKGROUND_H
#define RAMPLAB_LAB_BACKGROUND_H

#include "lab/batch.h"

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
