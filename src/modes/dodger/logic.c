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
    DodgerState *state = (DodgerState *)game->field;
    float width = (float)settings->width;
    float height = (float)settings->height;
    state->snake.cursor = state->goal = (Spot){width * 0.6F, height * 0.4F};
    state->snake.head = (Spot){width * 0.25F, height * 0.6F};
    state->snake.tail = (Spot){state->snake.head.x - (float)settings->tail_length, height * 0.6F};
    state->wakes = end_of_grace(game, design);
}

void dodger_act(Game *game, const Design *design, Action action)
{
    const DodgerSettings *settings = design->settings;
    DodgerState *state = (DodgerState *)game->field;
    ActionKind tapped = action.stroke == STROKE_TAP ? action.kind : ACT_STOP;
    state->rolling = tapped >= ACT_LEFT && tapped <= ACT_DOWN;
    if (tapped == ACT_POINT)
        state->goal = (Spot){(float)clamp(action.x, 0, settings->width),
                             (float)clamp(action.y, 0, settings->height)};
    else
        state->goal = dodger_goal(settings, state->snake.cursor, tapped);
    if (action.kind != ACT_STOP && action.stroke != STROKE_RELEASE)
        state->wakes = min_int(state->wakes, game->frame);
}

/* A diagonal is no faster than a straight line, and against a wall it slides at full speed. */
static Spot held_step(const DodgerSettings *settings, Spot cursor, const Steering *steering)
{
    int across = cursor.x == (steering->x < 0 ? 0 : (float)settings->width) ? 0 : steering->x;
    int down = cursor.y == (steering->y < 0 ? 0 : (float)settings->height) ? 0 : steering->y;
    double step = settings->cursor_speed * (across && down ? sqrt(0.5) : 1);
    return (Spot){(float)clamp(cursor.x + across * step, 0, settings->width),
                  (float)clamp(cursor.y + down * step, 0, settings->height)};
}

static void move_snake(DodgerState *state, const DodgerSettings *settings, const Steering *steering)
{
    Stride stride = dodger_stride(settings, 1);
    if (steering->x || steering->y)
        state->goal = held_step(settings, state->snake.cursor, steering);
    /* A step that reaches the goal lands on it exactly, so that a wall is known by its place. */
    bool arrives = spot_distance_squared(state->snake.cursor, state->goal) <=
                   stride.cursor * stride.cursor * 1.001F;
    state->snake = arrives ? snake_chase(state->snake, state->goal, stride)
                           : snake_advance(state->snake, state->goal, stride);
    if (arrives && state->rolling && settings->walls == WALLS_SLIDE)
        state->goal = dodger_turn_at_wall(settings, state->snake);
}

void dodger_step(Game *game, const Design *design)
{
    const DodgerSettings *settings = design->settings;
    DodgerState *state = (DodgerState *)game->field;
    bool touched = false;
    if (game->frame > state->wakes) {
        Snake before = state->snake;
        move_snake(state, settings, &game->steering);
        touched = game->frame > state->safe_until && game_can_miss(game) &&
                  dodger_find_touch(&state->dots, before, state->snake,
                                    (float)dodger_hit_radius(design, &game->levers), &state->touch);
    }

    double speed_lever = game->levers.speed;
    for (int gone = dots_move(&state->dots); gone > 0; gone--) {
        game_hit(game, design, 1);
        state->scored_frame = game->frame;
    }
    if (game->spawn_due)
        dots_spawn(&state->dots, settings, speed_lever, &game->spawns);
    if (touched) {
        state->touch.frame = game->frame;
        state->safe_until = end_of_grace(game, design);
        game_miss(game, design, 0);
    }
}
