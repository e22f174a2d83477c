/* `sim`'s pictures. */
#ifndef RAMPLAB_CLI_SIM_CHARTS_H
#define RAMPLAB_CLI_SIM_CHARTS_H

#include "canvas/chart.h"
#include "cli/sim/experiment.h"

/* For one sweep or none. */
void experiment_chart(const Experiment *experiment, Chart *chart);

/* For two. */
void experiment_heat_map(const Experiment *experiment, Buffer *svg);

#endif
