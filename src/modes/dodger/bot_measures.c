/* What a game of the dodger shows of its player. */
#include "modes/dodger/dodger.h"

enum { MEASURE_CHASE = MEASURE_OWN, LOOKS_A_SECOND = 10 };

/* Near misses are many where deaths are few, so they say more about a player in less time. */
static const float near_radii = 2.5F;
static const float chase_radii = 5;

static float nearness(Spot a, Spot b, float reach)
{
    float depth = 1 - spot_distance_squared(a, b) / (reach * reach);
    return depth > 0 ? depth * depth : 0;
}

static void watch(void *notes, const Game *game, const Design *design, Measures *measures)
{
    (void)notes;
    const DodgerState *state = dodger_state(game);
    if (game->frame % max_int(1, design->game.fps / LOOKS_A_SECOND) || game->frame <= state->wakes)
        return;
    const Snake *snake = &state->snake;
    float radius = (float)dodger_hit_radius(design, &game->levers);
    float near = 0;
    for (int i = 0; i < state->dots.count; i++) {
        Dot dot = dots_at(&state->dots, i);
        Spot spot = {dot.x, dot.y};
        near += nearness(snake->head, spot, near_radii * radius) +
                nearness(snake->tail, spot, near_radii * radius);
    }
    measure_add(measures, MEASURE_ERROR, near + 1e-4);
    measure_add(measures, MEASURE_CHASE,
                nearness(snake->head, snake->cursor, chase_radii * radius) + 1e-3);
}

const ModeMeasures dodger_measures = {
    .traits = {TRAIT_REACTION, TRAIT_TIMING, TRAIT_MISJUDGEMENT, TRAIT_PRESSES, TRAIT_ATTENTION},
    .trait_count = 5,
    .style = {[MEASURE_ERROR] = 0.15, [MEASURE_CHASE] = 0.4},
    .sample_frames = 36000,
    .watch = watch,
};
