/* The dots that cross the dodger's field. The game and its model draw them in the same way. */
#ifndef RAMPLAB_MODES_DODGER_DOTS_H
#define RAMPLAB_MODES_DODGER_DOTS_H

#include "base/random.h"
#include "canvas/canvas.h"
#include "engine/design.h"

enum { WALLS_STOP, WALLS_SLIDE };

typedef struct {
    double width;
    double height;
    double min_speed;
    double max_speed;
    double cursor_speed;
    double snake_speed;
    double hit_radius;
    double tail_length;
    double grace_seconds;
    int walls;
} DodgerSettings;

/* Fast adds 2, and vertical adds 1. */
typedef enum {
    SLOW_HORIZONTAL,
    SLOW_VERTICAL,
    FAST_HORIZONTAL,
    FAST_VERTICAL,
    CLASS_COUNT
} DotClass;

typedef struct {
    const char *column;
    const char *label;
    uint32_t glyphs[2]; /* moving towards 0, and away from it */
    Ink ink;
} ClassLook;

extern const ClassLook class_looks[CLASS_COUNT];

typedef struct {
    float x;
    float y;
    float vx;
    float vy;
    int frames_left;
    int number; /* in the order of spawning */
    DotClass class;
} Dot;

enum { BLOCK_DOTS = 4 };

/* Dots side by side, so that the compiler handles them at once. Spare places lie far away. */
typedef struct {
    float x[BLOCK_DOTS];
    float y[BLOCK_DOTS];
    float vx[BLOCK_DOTS];
    float vy[BLOCK_DOTS];
    int frames_left[BLOCK_DOTS];
    int number[BLOCK_DOTS];
    DotClass class[BLOCK_DOTS];
} DotBlock;

typedef struct {
    int spawned;
    int in_class[CLASS_COUNT];
    int count;
    DotBlock blocks[MOST_THINGS / BLOCK_DOTS];
} Dots;

static inline int block_sum(const int counts[BLOCK_DOTS])
{
    int sum = 0;
    for (int i = 0; i < BLOCK_DOTS; i++)
        sum += counts[i];
    return sum;
}

static inline int dots_block_count(const Dots *dots)
{
    return (dots->count + BLOCK_DOTS - 1) / BLOCK_DOTS;
}

static inline Dot dots_at(const Dots *dots, int index)
{
    const DotBlock *block = &dots->blocks[index / BLOCK_DOTS];
    int i = index % BLOCK_DOTS;
    return (Dot){block->x[i],           block->y[i],      block->vx[i],   block->vy[i],
                 block->frames_left[i], block->number[i], block->class[i]};
}

/* A new dot on an edge. It has no `number` yet. */
Dot dot_new(const DodgerSettings *settings, double speed_lever, Random *random);

void dots_add(Dots *dots, Dot dot);
void dots_spawn(Dots *dots, const DodgerSettings *settings, double speed_lever, Random *random);

/* Moves every dot by one frame, and returns how many left the field. */
int dots_move(Dots *dots);

/* How many dots of a class to expect at `frame`, if the levers never change. */
double dots_expected(const DodgerSettings *settings, const Levers *levers, DotClass class,
                     double frame);
double dots_expected_total(const DodgerSettings *settings, const Levers *levers, double frame);

#endif
