/* A command is one descriptor, NAME_command in commands/NAME.c. The build lists them. */
#ifndef RAMPLAB_CLI_COMMAND_H
#define RAMPLAB_CLI_COMMAND_H

#include "cli/flags.h"

typedef enum { GROUP_PLAY, GROUP_DESIGN, GROUP_ANALYSE, GROUP_TEACH, GROUP_COUNT } CommandGroup;

typedef struct {
    const char *name;
    const char *operands; /* one must be given, unless this starts with "[" */
    const char *summary;
    const char *page; /* where doc/ describes it, such as "curves.md#fit" */
    CommandGroup group;
    int most_operands;                      /* if more than one */
    bool finds_operand;                     /* elsewhere, when none is given */
    const Flag *const *flags;               /* besides those that every command takes */
    int (*run)(const Arguments *arguments); /* returns the exit status */
} Command;

#define FLAGS(...) ((const Flag *const[]){__VA_ARGS__, NULL})

/* In order of name, then NULL. */
extern const Command *const commands[];

#endif
