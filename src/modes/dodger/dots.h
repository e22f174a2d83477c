/* The dots that cross the dodger's field. The game and its model draw them in the same way. */
#ifndef RAMPLAB_MODES_DODGER_DOTS_H
#define RAMPLAB_MODES_DODGER_DOTS_H

#include "base/random.h"
#include "canvas/canvas.h"
#include "canvas/chart.h"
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
    uint32_t fill; /* in charts */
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

/*
 * population.c: counts of the dots in a field with no player, held at one level, over one run or
 * many.
 */
enum { SAMPLES_A_SECOND = 4 };

typedef struct {
    Levers levers;
    uint32_t seed;
    int sample_count;
    int runs;
    double (*changes)[CLASS_COUNT]; /* by sample: dots that came less dots that left, in all runs */
    double (*sums)[CLASS_COUNT];    /* by sample: dots on the field, in all runs */
} Population;

/* Its first run has the same spawns as a game with this seed. */
Population population_new(Levers levers, double seconds, uint32_t seed);
void population_free(Population *population);

/* The work of a run is in proportion to the dots that it spawns, which this gives. */
double population_spawns(const Population *population, const Design *design);
void population_add_runs(Population *population, const Design *design, int runs);

int population_frame(const Design *design, int sample);
double population_mean(const Population *population, int sample, DotClass class);
double population_total(const Population *population, int sample);
double population_expected(const Population *population, const Design *design, int sample);

/* The classes stacked, slow on top, up to `last_sample`; and the expected total over them. */
void population_chart(const Population *population, const Design *design, int last_sample,
                      Chart *chart);

#endif
