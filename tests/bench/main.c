/* Runs the sections that are named on the command line, or all of them. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench.h"
#include "lab/statistics.h"

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {
    {"bots", bench_bots}, {"scaling", bench_scaling}, {"forecast", bench_forecast},
    {"tune", bench_tune}, {"files", bench_files},
};

static char scratch[] = "/tmp/ramplab-bench-XXXXXX";

double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return quantile_of_sorted(values, count, 0.5);
}

void give_up(const char *reason)
{
    fprintf(stderr, "bench: %s\n", reason);
    exit(1);
}

void open_design(Draft *draft, const char *argument)
{
    Problems problems = {0};
    if (!draft_open(draft, argument, NULL, &(Edits){0}, &problems)) {
        problems_print(&problems, stderr);
        give_up("a design was refused");
    }
    problems_free(&problems);
}

char *scratch_path(const char *name)
{
    return format_new("%s/%s", scratch, name);
}

static void remove_scratch(void)
{
    char **names = file_list(scratch, "");
    for (int i = 0; names && names[i]; i++) {
        char *path = scratch_path(names[i]);
        unlink(path);
        free(path);
    }
    file_list_free(names);
    rmdir(scratch);
}

static int section_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(name, sections[i].name) == 0)
            return i;
    fprintf(stderr, "bench: no section is called %s; there are:", name);
    for (int i = 0; i < COUNT_OF(sections); i++)
        fprintf(stderr, " %s", sections[i].name);
    fprintf(stderr, "\n");
    exit(2);
}

int main(int count, char **arguments)
{
    text_setup();
    bool wanted[COUNT_OF(sections)] = {false};
    for (int i = 1; i < count; i++)
        wanted[section_named(arguments[i])] = true;
    if (!mkdtemp(scratch))
        give_up("cannot make a temporary folder");
    atexit(remove_scratch);
    /* Only the compiled-in designs are measured, whatever the user has tuned. */
    setenv("XDG_CONFIG_HOME", scratch, 1);
    unsetenv("RAMPLAB_CONF");
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (count > 1 && !wanted[i])
            continue;
        printf("\n`make bench SECTIONS=%s`\n\n", sections[i].name);
        sections[i].run();
    }
    return 0;
}
