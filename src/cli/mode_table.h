/* For the commands that print a table of a mode's own. */
#ifndef RAMPLAB_CLI_MODE_TABLE_H
#define RAMPLAB_CLI_MODE_TABLE_H

#include "cli/flags.h"
#include "engine/mode.h"

/* Returns the exit status. */
int print_mode_table(const Arguments *arguments, const char *command, ModeTableRequest request);

#endif
