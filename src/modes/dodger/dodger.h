/* Dot dodger: lead a snake, by a cursor that it chases, between dots that cross the field. */
#ifndef RAMPLAB_MODES_DODGER_DODGER_H
#define RAMPLAB_MODES_DODGER_DODGER_H

#include "base/maths.h"
#include "engine/mode.h"
#include "modes/dodger/dots.h"

extern const Mode dodger_mode;

typedef struct {
    float x;
    float y;
} Spot;

typedef struct {
    Spot cursor;
    Spot head;
    Spot tail;
} Snake;

typedef enum { COLLISION_NONE, COLLISION_HEAD, COLLISION_TAIL, COLLISION_CAUGHT } Collision;

typedef struct {
    Snake snake;
    Spot goal;           /* where the cursor is heading */
    int wakes;           /* the frame when the snake starts, unless a move wakes it sooner */
    int safe_until;      /* a frame */
    Collision collision; /* the last one */
    int collision_frame;
    Spot collision_spot;
    int scored_frame;
    Swarm swarm;
} Arena;

static inline const Arena *arena_of(const Game *game)
{
    return (const Arena *)game->field;
}

/* The snake's motion is inline and free of branches, so that the bot can try many plans at once. */
static inline float spot_distance_squared(Spot a, Spot b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Moves `from` towards `to` by `most`, and stops `short_by` from it at the nearest. */
static inline Spot spot_towards(Spot from, Spot to, float most, float short_by)
{
    float distance = sqrtf(spot_distance_squared(from, to) + 1e-12F); /* never 0 */
    float travel = distance - short_by;
    travel = travel < most ? travel : most;
    travel = travel > 0 ? travel : 0;
    float share = travel / distance;
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

typedef struct {
    float cursor; /* how far each goes in one step */
    float head;
    float tail_length;
} Stride;

static inline Snake snake_chase(Snake snake, Spot cursor, Stride stride)
{
    snake.cursor = cursor;
    snake.head = spot_towards(snake.head, snake.cursor, stride.head, 0);
    snake.tail = spot_towards(snake.tail, snake.head, stride.head, stride.tail_length);
    return snake;
}

static inline Snake snake_advance(Snake snake, Spot goal, Stride stride)
{
    return snake_chase(snake, spot_towards(snake.cursor, goal, stride.cursor, 0), stride);
}

/* rules.c */
Stride dodger_stride(const DodgerSettings *settings, double frames);
/* Where a key sends a cursor that is at `cursor`. */
Spot dodger_goal(const DodgerSettings *settings, Spot cursor, ActionKind kind);
double dodger_hit_radius(const Design *design, const Levers *levers);
void dodger_start(Game *game, const Design *design);
void dodger_act(Game *game, const Design *design, Action action);
void dodger_step(Game *game, const Design *design);

/* view.c */
void dodger_draw(Area area, const Scene *scene);
Action dodger_point(Area area, const Scene *scene, int x, int y);
const char *dodger_last_miss(const Game *game);
void dodger_read_out(const Scene *scene, Readout *readout);

/* census.c and model.c */
extern const ModeTable dodger_population;
extern const ModeView dodger_model;

/* bot.c */
extern const ModeBot dodger_bot;

#endif
