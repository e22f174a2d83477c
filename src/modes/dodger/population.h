/* Counts of the dots in a field with no player, held at one level, over one run or many. */
#ifndef RAMPLAB_MODES_DODGER_POPULATION_H
#define RAMPLAB_MODES_DODGER_POPULATION_H

#include "canvas/chart.h"
#include "modes/dodger/dots.h"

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
