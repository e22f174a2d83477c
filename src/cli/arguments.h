/* The command line. A flag is declared once, and each command says which it takes. */
#ifndef RAMPLAB_CLI_ARGUMENTS_H
#define RAMPLAB_CLI_ARGUMENTS_H

#include "design/edit.h"
#include "report/table.h"

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, MOST_REPEATS = 16 };

typedef enum {
    FLAG_SET,
    FLAG_SEED,
    FLAG_FORMAT,
    FLAG_SVG,
    FLAG_OUTPUT,
    FLAG_STRICT,
    FLAG_EVENTS,
    FLAG_RUNS,
    FLAG_DIFF,
    FLAG_RESIDUALS,
    FLAG_BOT,
    FLAG_GAMES,
    FLAG_FIRST_GAME,
    FLAG_SECONDS,
    FLAG_BY,
    FLAG_SWEEP,
    FLAG_VARY,
    FLAG_GOAL,
    FLAG_TOLERANCE,
    FLAG_JOBS,
    FLAG_NAME,
    FLAG_ASK_NAME,
    FLAG_BOARD,
    FLAG_WATCH,
    FLAG_OFFSET,
    FLAG_BUDGET,
    FLAG_ASCII,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

#define TAKES(flag) (1U << FLAG_##flag)

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a switch */
    const char *help;
    double min; /* a flag with `max` above 0 takes a number */
    double max;
    bool whole;
    bool repeats;
    const char *const *choices;
} FlagSpec;

extern const FlagSpec flag_specs[FLAG_COUNT];

typedef enum { BY_SUMMARY, BY_LEVEL, BY_SECOND, BY_GAME } Grouping;

typedef struct {
    const char *texts[MOST_REPEATS];
    int count;
    double number; /* of the last one; for a choice, its index */
} FlagValues;

typedef struct {
    FlagValues flags[FLAG_COUNT];
    Edits sets;
    Problems set_errors; /* these are faults of input, and not of usage */
    char **operands;
    int operand_count;
    bool ascii; /* by the flag or the locale */
} Arguments;

/* Says what is wrong on standard error, and returns false, for bad usage. */
bool arguments_parse(Arguments *arguments, int count, char **words);
void arguments_free(Arguments *arguments);

static inline bool flag_given(const Arguments *arguments, Flag flag)
{
    return arguments->flags[flag].count > 0;
}

/* NULL if it was not given. */
const char *flag_text(const Arguments *arguments, Flag flag);
double flag_number(const Arguments *arguments, Flag flag, double otherwise);

/* Reads numbers split by colons, as in "1:2:0.5". */
bool parse_numbers(const char *text, double *numbers, int count);

/* Prints the message with a pointer to the help, and returns EXIT_BAD_USAGE. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
