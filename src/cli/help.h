/* What --help prints. */
#ifndef RAMPLAB_CLI_HELP_H
#define RAMPLAB_CLI_HELP_H

#include "cli/command.h"

extern const char *const group_names[GROUP_COUNT];

/* The flags that every command takes. Ends in NULL. */
extern const Flag *const common_flags[];

/* Adds "--seed N", or "--format table|csv|json". */
void describe_flag_usage(const Flag *flag, Buffer *out);

void print_command_help(const Command *command);

/* Every command, and the flags of the one that runs when none is named. */
void print_program_help(const Command *usual);

#endif
