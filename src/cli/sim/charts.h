/* `sim`'s pictures. */
#ifndef RAMPLAB_CLI_SIM_CHARTS_H
#define RAMPLAB_CLI_SIM_CHARTS_H

#include "canvas/chart.h"
#include "cli/sim/experiment.h"

/* For one sweep or none. */
void experiment_chart(const Experiment *experiment, Chart *chart);

/* To --svg: that chart or, for two sweeps, a heat map. Returns an exit status. */
int write_experiment_svg(const Arguments *arguments, const Experiment *experiment);

#endif
