/* `sim --record`: each game is played again through a timeline, and saved as a recording. */
#ifndef RAMPLAB_CLI_SIM_RECORD_H
#define RAMPLAB_CLI_SIM_RECORD_H

#include "cli/sim/experiment.h"

/* These return an exit status. The first, for before the games, checks limits and the folder. */
int prepare_recordings(const Experiment *experiment, const char *folder);
int write_recordings(const Experiment *experiment, const char *folder);

#endif
