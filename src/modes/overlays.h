/* What any game may draw over its field. */
#ifndef RAMPLAB_MODES_OVERLAYS_H
#define RAMPLAB_MODES_OVERLAYS_H

#include "engine/mode.h"

/* captions.c: what every field shows in the same way: the warm-up, and the cause of the end. */

/* An effect that lasts this long, and starts afresh when set off again, cannot flicker. */
#define SHORTEST_EFFECT_SECONDS (1 / 3.0)

/* Whether play has begun and misses are still free, in a game where that matters. */
bool is_warming_up(const Scene *scene);

/* Counts the warm-up down on one row, with `advice` on another, as draw_hints takes it. */
void draw_warm_up(Area area, const Scene *scene, int row, int advice_row, Sentence advice);

/* Whether a miss has ended the game, so that the field should show that miss and nothing else. */
bool ended_by_miss(const Scene *scene);

/* The last miss in words, centred on column `x`. One in the warm-up says so. */
void draw_cause(Area area, const Scene *scene, int x, int y);

/* noise.c: the `noise` lever, which looks the same in every game. */

/* Scatters harmless sparks, in marks that no game uses for anything else. Draw it first. */
void draw_noise(Area area, const Scene *scene);

#endif
