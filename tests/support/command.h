/* Runs the real program as a script would, and reads the CSV that it prints. */
#ifndef RAMPLAB_TESTS_COMMAND_H
#define RAMPLAB_TESTS_COMMAND_H

#include <sys/types.h>

#include "support/workspace.h"

/* A design that does not move when the shipped ones are tuned. */
extern const char sample_design[];

/* As SCRATCH_TEST, with the sample design in "my.ini". */
#define COMMAND_TEST(test) cmocka_unit_test_setup_teardown(test, command_enter, scratch_leave)
int command_enter(void **state);

/* The text lasts until the test ends. */
typedef struct {
    int status; /* 128 and up for a signal */
    const char *out;
    const char *err;
} Result;

/* `line` is read by the shell, in which "$RAMPLAB" is the program. */
pid_t start_shell(const char *line);
Result finish_shell(pid_t child);

/* `arguments` is read by the shell, so it may hold quotes and redirections. */
Result ramplab(const char *arguments);

/* Standard output of a run that must succeed. */
const char *output_of(const char *arguments);

/* Standard error of a run that must end with `status` and print no data. */
const char *failure_of(const char *arguments, int status);

/* Rows count from 0, after the header. */
const char *rows_of(const char *csv);
int count_rows(const char *csv);
const char *cell(const char *csv, int row, const char *column);
double number(const char *csv, int row, const char *column);

/* The header starts with these columns, and may have more. */
void assert_columns(const char *csv, const char *columns);

#endif
