/* `sim`'s pictures. */
#ifndef RAMPLAB_CLI_SIM_CHARTS_H
#define RAMPLAB_CLI_SIM_CHARTS_H

#include "canvas/chart.h"
#include "cli/sim/experiment.h"

/* For one sweep or none. */
void experiment_chart(const Experiment *experiment, Chart *chart);

/* That chart or, for two sweeps, a heat map. */
void experiment_write_svg(const Experiment *experiment, Buffer *svg);

#endif
