/* Plays one game by a bot, with no screen and no log, and counts what happens in it. */
#ifndef RAMPLAB_LAB_SIMULATOR_H
#define RAMPLAB_LAB_SIMULATOR_H

#include <stdatomic.h>

#include "lab/trial.h"

enum {
    FORECAST_SECONDS = 300, /* the usual cap */
    RECENT_ATTEMPTS = 20,   /* that make the recent hit rate */
    ARRIVAL_SECONDS = 2,    /* after a change of level */
    AT_ONCE_SECONDS = 10,   /* after the warm-up: a game that ends sooner ends at once */
    HELD_SECONDS = 60,      /* the most that a held game lasts */
};

/* Room for playing games on one thread. Make one with memory_new. */
typedef struct {
    size_t sizes[2]; /* of these two */
    Game *game;
    Bot *bot;
    Outcome outcome;
    LevelTally levels[MOST_LEVELS];
    int arrival_ends;       /* the frame at which the last change of level is no longer recent */
    uint32_t recent_misses; /* a bit for each attempt, the latest lowest */
} Simulator;

typedef struct {
    uint32_t seed; /* of the run */
    int number;
    double seconds; /* the cap */
} GameOrder;

/* Plays as one player. Returns false if its script, or `cancelled`, which may be NULL, ended it. */
bool simulator_play(Simulator *simulator, const Trial *trial, GameOrder order,
                    const atomic_bool *cancelled);

/* Adds the last game to the trial if its script failed, and returns whether it did. */
bool simulator_note_failure(const Simulator *simulator, Trial *trial, int held_at);
void simulator_free(Simulator *simulator);

/* Plays on, on this thread, until the trial has a forecast's first `games`, or one fails. */
void trial_play(Trial *trial, int games, double seconds, const atomic_bool *cancelled);

/* The design with its player kept at one position. It borrows all that `design` points to. */
Design design_held_at(const Design *design, double position);

#endif
