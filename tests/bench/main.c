/* Runs the sections that are named on the command line, or all of them. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../support/scratch.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench.h"
#include "lab/statistics.h"

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {
    {"bots", bench_bots},         {"scaling", bench_scaling}, {"forecast", bench_forecast},
    {"tune", bench_tune},         {"files", bench_files},     {"cost", bench_cost},
    {"response", bench_response}, {"crowd", bench_crowd},     {"link", bench_link},
};

static Scratch *scratch;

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

const char *bench_folder(void)
{
    return scratch_folder(scratch);
}

const char *bench_file(const char *name, const char *text)
{
    return scratch_write(scratch, name, text);
}

static void remove_scratch(void)
{
    scratch_free(scratch);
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
    scratch = scratch_new();
    atexit(remove_scratch);
    /* Only the compiled-in designs are measured, whatever the user has tuned. */
    setenv("XDG_CONFIG_HOME", bench_folder(), 1);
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
