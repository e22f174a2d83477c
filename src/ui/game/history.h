/* What the panels remember of a game: its position, score and population, from its start. */
#ifndef RAMPLAB_UI_GAME_HISTORY_H
#define RAMPLAB_UI_GAME_HISTORY_H

#include "engine/mode.h"

enum { HISTORY_SAMPLES = 512 };

typedef enum {
    TRACK_POSITION,
    TRACK_SCORE,
    TRACK_POPULATION, /* then the same less its first tally, less its first two, and so on */
    TRACK_COUNT = TRACK_POPULATION + MOST_TALLIES
} Track;

/* A zeroed History is an empty one. When it is full, every second sample is dropped. */
typedef struct {
    float samples[HISTORY_SAMPLES][TRACK_COUNT];
    int count;
    int halvings;
} History;

/* Call at the start of a game, and after each step. */
void history_record(History *history, const Game *game, const Design *design);

/* Whether the position has ever changed. */
bool history_has_moved(const History *history);

/* Charts against time. Once the game is over, it fills the width. */
void history_draw_position(const History *history, Area area, const Scene *scene);
void history_draw_score(const History *history, Area area, const Scene *scene);
void history_draw_population(const History *history, Area area, const Scene *scene,
                             const Readout *readout);

/* A sparkline of the recent population, as wide as the area. */
void history_draw_recent(const History *history, Area area, Style style);

#endif
