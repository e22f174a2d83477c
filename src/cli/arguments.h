/* Reading the command line against a list of flags. */
#ifndef RAMPLAB_CLI_ARGUMENTS_H
#define RAMPLAB_CLI_ARGUMENTS_H

#include "design/edit.h"
#include "report/table.h"

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, MOST_REPEATS = 16 };

/* What a flag writes. It may replace only a file that holds one of the marks; with none, any. */
typedef struct {
    const char *name; /* such as "a chart" */
    const char *marks[3];
    bool mark_comes_first; /* for a text that people paste into other files */
} OutputKind;

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a switch; Tab completes the "a|b" of "a|b|NAME" */
    const char *help;
    double min; /* a flag with `max` above 0 takes a number */
    double max;
    bool whole;
    bool repeats;
    bool sets_value; /* of the design; these have no limit, and go to `sets` */
    const char *const *choices;
    const OutputKind *writes; /* for a flag that names a file to write */
} Flag;

typedef struct {
    const Flag *flag;
    const char *texts[MOST_REPEATS];
    int count;
    double number; /* of the last one; for a choice, its index */
} FlagValues;

typedef struct {
    FlagValues *given; /* ends in an empty one */
    Edits sets;
    Problems set_errors; /* these are faults of input, and not of usage */
    char **operands;
    int operand_count;
    bool ascii; /* by the flag or the locale */
} Arguments;

/* `known` ends in NULL, and of two flags with one name the first counts. NULL if there is none. */
const char *first_operand(const Flag *const *known, int count, char *const *words);

/* Says what is wrong on standard error, and returns false, for bad usage. */
bool arguments_parse(Arguments *arguments, const Flag *const *known, int count, char **words);
void arguments_free(Arguments *arguments);

/* Empty for a flag that was not given. */
const FlagValues *flag_values(const Arguments *arguments, const Flag *flag);

static inline bool flag_given(const Arguments *arguments, const Flag *flag)
{
    return flag_values(arguments, flag)->count > 0;
}

/* NULL if it was not given. */
const char *flag_text(const Arguments *arguments, const Flag *flag);
double flag_number(const Arguments *arguments, const Flag *flag, double otherwise);

/* Prints the message with a pointer to the help, and returns EXIT_BAD_USAGE. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* flags.c: the flags that several commands share. A flag of one command is declared in its file. */
extern const Flag set_flag;
extern const Flag seed_flag;
extern const Flag format_flag;
extern const Flag svg_flag;
extern const Flag output_flag;
extern const Flag bot_flag;
extern const Flag games_flag;
extern const Flag first_game_flag;
extern const Flag seconds_flag;
extern const Flag sweep_flag;
extern const Flag vary_flag;
extern const Flag metric_flag;
extern const Flag jobs_flag;
extern const Flag name_flag;
extern const Flag ask_name_flag;
extern const Flag board_flag;
extern const Flag hide_names_flag;
extern const Flag save_in_flag;
extern const Flag offset_flag;
extern const Flag budget_flag;
extern const Flag ascii_flag;
extern const Flag help_flag;
extern const Flag version_flag;

#define DESIGN_FLAGS &set_flag, &seed_flag, &name_flag
#define CHART_FLAGS &format_flag, &svg_flag
#define BATCH_FLAGS &games_flag, &seconds_flag, &jobs_flag
#define SCREEN_FLAGS &name_flag, &seed_flag, &jobs_flag, &offset_flag, &budget_flag

#endif
