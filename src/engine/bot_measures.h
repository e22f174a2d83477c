/*
 * What can be told of a player by watching their game. The same measures are taken of a person and
 * of bots, and a profile is the bot whose measures match. They read only the field, so they are
 * the same whether it is steered by taps, held keys or the mouse.
 */
#ifndef RAMPLAB_ENGINE_BOT_MEASURES_H
#define RAMPLAB_ENGINE_BOT_MEASURES_H

#include "engine/bot_limits.h"
#include "engine/game.h"

enum {
    MEASURE_MISSES,   /* these two are taken in the same way in every game */
    MEASURE_QUICKEST, /* the shortest time between two presses */
    MEASURE_ERROR,    /* how near to perfect the play is; it ranks a player in the crowd */
    MEASURE_OWN,      /* the first of a mode's others */
    MOST_MEASURES = MEASURE_OWN + 4,
    MOST_MEASURED_TRAITS = 7,
};

/* A measure is the mean of its samples, and must be above 0. */
typedef struct {
    double sum[MOST_MEASURES];
    double count[MOST_MEASURES];
    double seconds; /* these two are one game's result, by which a fit is checked */
    double score;
} Measures;

static inline void measure_add(Measures *measures, int measure, double sample)
{
    measures->sum[measure] += sample;
    measures->count[measure]++;
}

typedef struct {
    Trait traits[MOST_MEASURED_TRAITS]; /* those that matter in this game */
    int trait_count;
    /* From MEASURE_ERROR on: how far a person's style may move each one, as a share of it. */
    double style[MOST_MEASURES];
    int sample_frames; /* how much of a bot's play one comparison can afford */
    size_t notes_size; /* zeroed at the start of a game */
    void (*watch)(void *notes, const Game *game, const Design *design,
                  Measures *measures); /* after each step */
} ModeMeasures;

#endif
