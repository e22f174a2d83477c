/* The commands, a file each. Every one returns the exit status. */
#ifndef RAMPLAB_CLI_COMMANDS_H
#define RAMPLAB_CLI_COMMANDS_H

#include "cli/arguments.h"

int command_play(const Arguments *arguments);
int command_tour(const Arguments *arguments);
int command_show(const Arguments *arguments);
int command_check(const Arguments *arguments);
int command_levels(const Arguments *arguments);
int command_trace(const Arguments *arguments);
int command_population(const Arguments *arguments);
int command_cities(const Arguments *arguments);
int command_fit(const Arguments *arguments);
int command_curve(const Arguments *arguments);
int command_sim(const Arguments *arguments);
int command_tune(const Arguments *arguments);
int command_scores(const Arguments *arguments);

#endif
