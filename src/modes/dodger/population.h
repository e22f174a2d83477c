/* Counts of the dots in a field with no player, held at one level, over one run or many. */
#ifndef RAMPLAB_MODES_DODGER_POPULATION_H
#define RAMPLAB_MODES_DODGER_POPULATION_H

#include "canvas/chart.h"
#include "modes/dodger/dots.h"

enum { SAMPLES_A_SECOND = 4 };

typedef struct {
    Levers levers;
    int sample_count;
    int runs;
    double (*sums)[CLASS_COUNT]; /* by sample, over the runs so far */
    Dots *dots;
} Population;

Population population_new(Levers levers, double seconds);
void population_free(Population *population);

/* Plays one more run, with the same spawns as a game with this seed. */
void population_run(Population *population, const Design *design, uint32_t seed);

/* The seed of a run. The first is `seed` itself, so that one run matches the game. */
uint32_t population_seed(uint32_t seed, int run);

int population_frame(const Design *design, int sample);
double population_mean(const Population *population, int sample, DotClass class);
double population_total(const Population *population, int sample);

/* The classes stacked, slow on top, up to `last_sample`; and the expected total over them. */
void population_chart(const Population *population, const Design *design, int last_sample,
                      Chart *chart);

#endif
