#include "support/command.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/csv.h"
#include "base/number.h"

/* Only a guard against a hang: it ends the program, and so fails the test. */
enum { LONGEST_RUN_SECONDS = 240 };

const char sample_design[] = "; Rain, by Ada\n"
                             "[game]\n"
                             "title = Rain & <hail>\n"
                             "mode = stars\n"
                             "gap = 50   ; frames\n"
                             "[stars]\n"
                             "gravity = 0.15\n"
                             "[level.Drizzle]\n"
                             "from = 0\n"
                             "[level.Shower]\n"
                             "from = 2\n"
                             "speed = 1.4\n"
                             "spawn = 1.25\n"
                             "multiplier = 3\n";

int command_enter(void **state)
{
    char *program = realpath("ramplab", NULL);
    if (!program) {
        print_error("Run this from the build folder, after make.\n");
        return -1;
    }
    setenv("RAMPLAB", program, 1);
    free(program);
    if (scratch_enter(state) != 0)
        return -1;
    setenv("LC_ALL", "C.UTF-8", 1);
    write_text("my.ini", sample_design);
    return 0;
}

pid_t start_shell(const char *line)
{
    const char *script = TEXT("exec </dev/null >stdout 2>stderr; %s", line);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        signal(SIGINT, SIG_DFL); /* a test run in the background starts with it ignored */
        alarm(LONGEST_RUN_SECONDS);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    return child;
}

Result finish_shell(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    Result result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_text("stdout"), read_text("stderr")};
    /* A sanitizer ends a program with status 1, as bad input does. */
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error");
    return result;
}

Result ramplab(const char *arguments)
{
    return finish_shell(start_shell(TEXT("exec \"$RAMPLAB\" %s", arguments)));
}

static Result expect_status(const char *arguments, int status)
{
    Result result = ramplab(arguments);
    if (result.status != status)
        fail_msg("ramplab %s: status %d, not %d\n%.700s", arguments, result.status, status,
                 result.err);
    return result;
}

const char *output_of(const char *arguments)
{
    return expect_status(arguments, 0).out;
}

const char *failure_of(const char *arguments, int status)
{
    Result result = expect_status(arguments, status);
    assert_string_equal(result.out, "");
    assert_string_not_equal(result.err, "");
    return result.err;
}

const char *rows_of(const char *csv)
{
    assert_contains(csv, "\n");
    return csv + strcspn(csv, "\n") + 1;
}

int count_rows(const char *csv)
{
    return count_occurrences(rows_of(csv), "\n");
}

const char *cell(const char *csv, int row, const char *column)
{
    CsvRecord header = csv_read(&csv, ',');
    for (int i = 0; i < row; i++)
        csv = rows_of(csv);
    CsvRecord record = csv_read(&csv, ',');
    const char *found = NULL;
    for (int i = 0; i < header.count && record.count == header.count && !found; i++)
        if (strcmp(header.fields[i], column) == 0)
            found = TEXT("%s", record.fields[i]);
    csv_record_free(&header);
    csv_record_free(&record);
    if (!found)
        fail_msg("row %d has no %s", row, column);
    return found ? found : "";
}

double number(const char *csv, int row, const char *column)
{
    double value = 0;
    if (number_parse(cell(csv, row, column), &value) != NUMBER_OK)
        fail_msg("%s is \"%s\" in row %d", column, cell(csv, row, column), row);
    return value;
}

void assert_columns(const char *csv, const char *columns)
{
    assert_starts_with(TEXT("%.*s,", (int)strcspn(csv, "\n"), csv), TEXT("%s,", columns));
}
