/* What `sim` says under its tables. */
#ifndef RAMPLAB_CLI_SIM_WORDS_H
#define RAMPLAB_CLI_SIM_WORDS_H

#include "cli/sim/experiment.h"

void describe_experiment(const Experiment *experiment, Buffer *text);

#endif
