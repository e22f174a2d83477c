/* A command is one descriptor, NAME_command in commands/NAME.c. The build lists them. */
#ifndef RAMPLAB_CLI_COMMAND_H
#define RAMPLAB_CLI_COMMAND_H

#include "cli/flags.h"

typedef enum { GROUP_PLAY, GROUP_DESIGN, GROUP_ANALYSE, GROUP_TEACH, GROUP_COUNT } CommandGroup;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *page; /* where doc/ describes it, such as "curves.md#fit" */
    CommandGroup group;
    int fewest_operands;
    int most_operands;
    const Flag *const *flags;               /* besides those that every command takes */
    int (*run)(const Arguments *arguments); /* returns the exit status */
} Command;

#define FLAGS(...) ((const Flag *const[]){__VA_ARGS__, NULL})

/* In order of name, then NULL. */
extern const Command *const commands[];

#endif
