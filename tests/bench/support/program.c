#include "bench/support/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/support/bench.h"

enum { MOST_WORDS = 32 };

ProgramRun run_program(const char *program, const char *const *words, const char *output)
{
    const char *all[MOST_WORDS + 2] = {program};
    for (int i = 0; i < MOST_WORDS && words[i]; i++)
        all[i + 1] = words[i];
    fflush(stdout);
    double started = clock_seconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(open(output, O_WRONLY | O_TRUNC), STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execv(program, (char *const *)all);
        _exit(127);
    }
    ProgramRun run = {0};
    struct rusage usage;
    if (child < 0 || wait4(child, &run.status, 0, &usage) != child)
        give_up("ramplab could not be run");
    run.wall = clock_seconds() - started;
    run.cpu = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
              (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    run.peak_megabytes = (double)usage.ru_maxrss / 1024;
    return run;
}

const char *baseline_program(void)
{
    const char *path = getenv("BASELINE");
    if (path && *path && access(path, X_OK) != 0)
        give_up("BASELINE does not name a program; give the full path of a built ramplab");
    return path && *path ? path : NULL;
}

char *released_design(const char *name)
{
    const char *root = getenv("srcdir");
    return format_new("%s/tests/released/1.0.0/designs/%s.ini", root ? root : "..", name);
}

static const char *next_cell(const char *cell)
{
    const char *comma = cell ? strchr(cell, ',') : NULL;
    if (!comma)
        give_up("a column is missing from ramplab's output");
    return comma + 1;
}

double sum_of_column(const char *path, const char *column)
{
    char line[1024];
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, sizeof line, file))
        give_up("ramplab printed nothing");
    int index = 0;
    size_t length = strlen(column);
    for (const char *cell = line;
         strcspn(cell, ",\n") != length || strncmp(cell, column, length) != 0;
         cell = next_cell(cell))
        index++;
    double sum = 0;
    while (fgets(line, sizeof line, file)) {
        const char *cell = line;
        for (int i = 0; i < index; i++)
            cell = next_cell(cell);
        sum += strtod(cell, NULL);
    }
    fclose(file);
    return sum;
}
