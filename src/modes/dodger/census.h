/* Counts of the dots in a field with no player, held at one level, over one run or many. */
#ifndef RAMPLAB_MODES_DODGER_CENSUS_H
#define RAMPLAB_MODES_DODGER_CENSUS_H

#include "canvas/chart.h"
#include "modes/dodger/dots.h"

enum { SAMPLES_A_SECOND = 4 };

typedef struct {
    Levers levers;
    int sample_count;
    int runs;
    double (*sums)[CLASS_COUNT]; /* by sample, over the runs so far */
    Swarm *swarm;
} Census;

Census census_new(Levers levers, double seconds);
void census_free(Census *census);

/* Plays one more run, with the same spawns as a game with this seed. */
void census_run(Census *census, const Design *design, uint32_t seed);

/* The seed of a run. The first is `seed` itself, so that one run matches the game. */
uint32_t census_seed(uint32_t seed, int run);

int census_frame(const Design *design, int sample);
double census_mean(const Census *census, int sample, DotClass class);
double census_total(const Census *census, int sample);

/* The classes stacked, slow on top, up to `last_sample`; and the expected total over them. */
void census_chart(const Census *census, const Design *design, int last_sample, Chart *chart);

#endif
