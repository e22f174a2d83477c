/* One bot playing one design, game after game. */
#ifndef RAMPLAB_LAB_TRIAL_H
#define RAMPLAB_LAB_TRIAL_H

#include <stdatomic.h>

#include "engine/bot.h"

typedef struct {
    int number;
    uint32_t seed;
    int frames;
    int hits;
    int misses;
    int level; /* at the end; for a death, the level at which the last miss was made */
    int top_level;
    Ending ending; /* ENDING_NONE if it was stopped at the cap */
    double score;
} Outcome;

/* Whole numbers, so that their sums do not depend on the order in which games finish. */
typedef struct {
    long long frames;
    long long hits;
    long long misses;
    int reached;
    int ended;
    int died;
} LevelTally;

typedef struct {
    const Design *design;
    BotKind bot;
    Outcome *outcomes;
    int count;
    int capacity;
    LevelTally *levels; /* NULL until there is an outcome */
} Trial;

/* Room for playing games on one thread. A zeroed Simulator is an empty one. */
typedef struct {
    const Mode *mode;
    Game *game;
    Bot *bot;
    Outcome outcome;
    LevelTally levels[MOST_LEVELS];
} Simulator;

typedef struct {
    uint32_t seed; /* of the run */
    int number;
    double seconds; /* the cap */
} GameOrder;

/* Plays one game, as one player. Returns false if `cancelled` cut it short. */
bool simulator_play(Simulator *simulator, const Trial *trial, GameOrder order,
                    const atomic_bool *cancelled);
void simulator_free(Simulator *simulator);

/* Adds the game that the simulator has just played. */
void trial_add(Trial *trial, const Simulator *simulator);

/* Puts the outcomes in order of their numbers. */
void trial_sort(Trial *trial);
Trial trial_copy(const Trial *trial);
void trial_free(Trial *trial);

#endif
