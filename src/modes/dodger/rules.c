#include <string.h>

#include "base/maths.h"
#include "modes/dodger/dodger.h"

Stride dodger_stride(const DodgerSettings *settings, double frames)
{
    return (Stride){(float)(settings->cursor_speed * frames),
                    (float)(settings->snake_speed * frames), (float)settings->tail_length};
}

Spot dodger_goal(const DodgerSettings *settings, Spot cursor, ActionKind kind)
{
    switch (kind) {
    case ACT_LEFT:
        return (Spot){0, cursor.y};
    case ACT_RIGHT:
        return (Spot){(float)settings->width, cursor.y};
    case ACT_UP:
        return (Spot){cursor.x, 0};
    case ACT_DOWN:
        return (Spot){cursor.x, (float)settings->height};
    default:
        return cursor;
    }
}

double dodger_hit_radius(const Design *design, const Levers *levers)
{
    const DodgerSettings *settings = design->settings;
    return settings->hit_radius / levers->window;
}

static int end_of_grace(const Game *game, const Design *design)
{
    const DodgerSettings *settings = design->settings;
    return game->frame + round_int(settings->grace_seconds * design->game.fps);
}

void dodger_start(Game *game, const Design *design)
{
    const DodgerSettings *settings = design->settings;
    Arena *arena = (Arena *)game->field;
    memset(arena, 0, offsetof(Arena, swarm));
    swarm_clear(&arena->swarm);
    float width = (float)settings->width;
    float height = (float)settings->height;
    arena->snake.cursor = arena->goal = (Spot){width * 0.6F, height * 0.4F};
    arena->snake.head = (Spot){width * 0.25F, height * 0.6F};
    arena->snake.tail = (Spot){arena->snake.head.x - (float)settings->tail_length, height * 0.6F};
    arena->wakes = end_of_grace(game, design);
}

void dodger_act(Game *game, const Design *design, Action action)
{
    const DodgerSettings *settings = design->settings;
    Arena *arena = (Arena *)game->field;
    if (action.kind == ACT_POINT)
        arena->goal = (Spot){(float)clamp(action.x, 0, settings->width),
                             (float)clamp(action.y, 0, settings->height)};
    else
        arena->goal = dodger_goal(settings, arena->snake.cursor, action.kind);
    if (action.kind != ACT_STOP)
        arena->wakes = min_int(arena->wakes, game->frame);
}

static bool is_touched(const Swarm *swarm, Spot spot, float radius)
{
    int touches[BLOCK_DOTS] = {0};
    const DotBlock *end = swarm->blocks + swarm_block_count(swarm);
    for (const DotBlock *block = swarm->blocks; block < end; block++)
        for (int i = 0; i < BLOCK_DOTS; i++)
            touches[i] +=
                spot_distance_squared(spot, (Spot){block->x[i], block->y[i]}) <= radius * radius;
    return block_sum(touches) > 0;
}

static Collision find_collision(const Arena *arena, float radius)
{
    const Snake *snake = &arena->snake;
    if (spot_distance_squared(snake->head, snake->cursor) <= radius * radius)
        return COLLISION_CAUGHT;
    if (is_touched(&arena->swarm, snake->head, radius))
        return COLLISION_HEAD;
    return is_touched(&arena->swarm, snake->tail, radius) ? COLLISION_TAIL : COLLISION_NONE;
}

void dodger_step(Game *game, const Design *design)
{
    const DodgerSettings *settings = design->settings;
    Arena *arena = (Arena *)game->field;
    double speed_lever = game->levers.speed;
    for (int gone = swarm_move(&arena->swarm); gone > 0; gone--) {
        game_hit(game, design, 1);
        arena->scored_frame = game->frame;
    }
    if (game->spawn_due)
        swarm_spawn(&arena->swarm, settings, speed_lever, &game->spawns);
    if (game->frame <= arena->wakes)
        return;

    arena->snake = snake_advance(arena->snake, arena->goal, dodger_stride(settings, 1));
    if (game->frame <= arena->safe_until || !game_can_miss(game))
        return;
    Collision collision = find_collision(arena, (float)dodger_hit_radius(design, &game->levers));
    if (collision != COLLISION_NONE) {
        arena->collision = collision;
        arena->collision_frame = game->frame;
        arena->collision_spot = collision == COLLISION_TAIL ? arena->snake.tail : arena->snake.head;
        arena->safe_until = end_of_grace(game, design);
        game_miss(game, design, 0);
    }
}
