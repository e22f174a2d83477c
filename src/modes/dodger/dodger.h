/* Dot dodger: lead a snake, by a cursor that it chases, between dots that cross the field. */
#ifndef RAMPLAB_MODES_DODGER_DODGER_H
#define RAMPLAB_MODES_DODGER_DODGER_H

#include "base/maths.h"
#include "engine/mode.h"
#include "modes/dodger/dots.h"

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
    Collision kind;
    int frame;
    Snake snake; /* at the moment of the touch, which lies between two frames */
    Dot dot;     /* likewise; unused when the snake caught the cursor */
} Touch;

typedef struct {
    Snake snake;
    Spot goal;      /* where the cursor is heading, unless keys are held */
    bool rolling;   /* a tap of a direction key set that goal */
    int wakes;      /* the frame when the snake starts, unless a move wakes it sooner */
    int safe_until; /* a frame */
    Touch touch;    /* the last one */
    int scored_frame;
    Dots dots;
} DodgerState;

static inline const DodgerState *dodger_state(const Game *game)
{
    return (const DodgerState *)game->field;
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

/* The next goal of a cursor that has rolled into a wall: along it, away from the head. */
static inline Spot dodger_turn_at_wall(const DodgerSettings *settings, Snake snake)
{
    Spot at = snake.cursor;
    Spot far = {(float)settings->width, (float)settings->height};
    bool at_side = at.x == 0 || at.x == far.x;
    bool at_end = at.y == 0 || at.y == far.y;
    if (at_side && at_end)
        return fabsf(snake.head.y - at.y) > fabsf(snake.head.x - at.x) ? (Spot){far.x - at.x, at.y}
                                                                       : (Spot){at.x, far.y - at.y};
    if (at_side)
        return (Spot){at.x, at.y < snake.head.y ? 0 : far.y};
    return (Spot){at.x < snake.head.x ? 0 : far.x, at.y};
}

/* touch.c. Fills in `touch`, but for its frame, if there is one as the dots make their next move.
 */
bool dodger_find_touch(const Dots *dots, Snake before, Snake after, float radius, Touch *touch);

/* logic.c */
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
void dodger_read_out(const Scene *scene, Readout *readout);

/* population.c and population_view.c */
extern const ModeTable dodger_population;
extern const ModeView dodger_model;

/* bot.c */
extern const ModeBot dodger_bot;

/* bot_measures.c */
extern const ModeMeasures dodger_measures;

/*
 * shapes.c: the dots and the snake on the screen. Solid shapes can touch; dotted lines are
 * harmless.
 */
enum { WIDE_FIELD_COLUMNS = 70 };

typedef enum { SIZE_POINT, SIZE_DOT, SIZE_SNAKE, SIZE_HEAD } Size;

typedef struct {
    Area area;
    Point cells_per_px;
    double radius; /* the hit radius, in px */
    bool coarse;   /* whole glyphs, for ASCII and for a slow link */
} View;

View dodger_view(Area area, const Scene *scene);
Area view_cells(const View *view, Spot spot, Size size);
int view_column(const View *view, Spot spot);
int view_row(const View *view, Spot spot);
/* `glyph` stands for the disc where the view is coarse. */
void draw_disc(const View *view, Spot spot, Size size, Style style, uint32_t glyph);
void draw_trail(const View *view, const Scene *scene, Dot dot, Style style);
void draw_one_dot(const View *view, Dot dot, Style style);
/* Makes a dot of one pixel twice as long, except where that could pass for a touch. */
void draw_dot_streak(const View *view, Dot dot, Snake snake, Style style);
/* The body waves as the snake travels, and thins towards the tail. */
void draw_snake_body(const View *view, Snake snake, double wave, Style style);
/* A tongue, and specks on from it to the cursor, show the way that the snake will take. */
void draw_snake_path(const View *view, Snake snake, float spacing);
/* Only a head that fills a whole cell has room for eyes. */
void draw_snake_eyes(const View *view, Snake snake, Style style);

#endif
