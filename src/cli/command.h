/* A command, and what every command may use to open designs and to write. */
#ifndef RAMPLAB_CLI_COMMAND_H
#define RAMPLAB_CLI_COMMAND_H

#include "canvas/chart.h"
#include "cli/arguments.h"
#include "design/draft.h"
#include "design/keys.h"
#include "engine/mode.h"

/* A command is one descriptor, NAME_command in commands/NAME.c. The build lists them. */
typedef enum { GROUP_PLAY, GROUP_DESIGN, GROUP_ANALYSE, GROUP_TEACH, GROUP_COUNT } CommandGroup;
typedef enum { WANT_GAME, WANT_PROGRESSION, WANT_ANY } Want;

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

    /* In place of `run`, for a command of one design, which is opened for it. */
    int (*run_on)(Draft *draft, const Arguments *arguments);
    Want wants;
} Command;

#define FLAGS(...) ((const Flag *const[]){__VA_ARGS__, NULL})

/* In order of name, then NULL. */
extern const Command *const commands[];

/* help.c: what --help prints. */
extern const char *const group_names[GROUP_COUNT];

/* The flags that every command takes. Ends in NULL. */
extern const Flag *const common_flags[];

/* Adds "--seed N", or "--format table|csv|json". */
void describe_flag_usage(const Flag *flag, Buffer *out);

void print_command_help(const Command *command);

void print_program_help(void);

/* Adds a paragraph for 80 columns. It starts at `column`, and its later lines at `indent`. */
void add_wrapped(Buffer *out, int column, int indent, const char *text);

/* input.c: opening the designs that a command names. Errors go to standard error. */

/* With --set applied. After a failure there is nothing to free. */
bool open_design(Draft *draft, const char *argument, Want want, const Arguments *arguments);

/* From --board or RAMPLAB_BOARD; NULL if there is none. */
const char *board_folder(const Arguments *arguments);

/*
 * output_file.c: the one way in which a command writes a file that the user names. It never
 * destroys what ramplab did not write: a file of another kind is refused, and any other is copied
 * before it is replaced.
 */

/* Of every flag that `writes`, before the command does any work. */
void check_output_files(const Arguments *arguments, Problems *problems);

/* Frees the bytes, and returns the exit status. */
int write_file(const char *path, Buffer *bytes);

/* output.c: what commands print and write. Those that return an int return the exit status. */
Format output_format(const Arguments *arguments);

/*
 * While it is held, writing to a pipe that `head` has closed only fails, so a command goes on to
 * write its files. Letting go then ends the program, as the write would have.
 */
void hold_pipe_signal(bool held);

/* For people: it becomes ASCII where that is asked for. Frees the text. */
void print_text(const Arguments *arguments, Buffer *text);

void print_rows(const Arguments *arguments, const Rows *rows);
void print_chart(const Arguments *arguments, const Chart *chart);

/* Does nothing without --svg. */
int write_chart(const Arguments *arguments, const Chart *chart);

/* The rows, --svg, and with `plot` a text plot under a table in a terminal. Frees both. */
int deliver(const Arguments *arguments, Rows *rows, Chart *chart, bool plot);

/* To the file, or with none to standard output. Frees the bytes. */
int deliver_bytes(const char *path, Buffer *bytes);

/* The same, to --output. */
int deliver_document(const Arguments *arguments, const Document *document);

/* mode_table.c: for the commands that print a table of a mode's own. */

/* Returns the exit status. */
int print_mode_table(const Draft *draft, const Arguments *arguments, const char *command,
                     ModeTableRequest request);

#endif
