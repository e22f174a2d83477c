/* One --sweep: a key and the values to try. */
#ifndef RAMPLAB_CLI_SIM_SWEEP_H
#define RAMPLAB_CLI_SIM_SWEEP_H

#include <stdbool.h>

enum { MOST_SWEEPS = 4, MOST_SWEEP_POINTS = 2500 };

/* A zeroed Sweep is an empty one. */
typedef struct {
    char key[128];
    char *texts[MOST_SWEEP_POINTS];
    double numbers[MOST_SWEEP_POINTS];
    bool is_numeric; /* every value is a number */
    int count;
    bool is_list;
} Sweep;

/* Reads KEY=FROM:TO:STEP or KEY=a,b,c, and returns an exit status. */
int sweep_read(Sweep *sweep, const char *argument);
void sweep_remove(Sweep *sweep, const bool *unwanted);
void sweep_free(Sweep *sweep);

#endif
