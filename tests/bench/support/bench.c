#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/maths.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "lab/statistics.h"
#include "support/scratch.h"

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

void bench_open_design(Draft *draft, const char *argument)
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

void bench_start(void)
{
    scratch = scratch_new();
    atexit(remove_scratch);
    /* Only the compiled-in designs are measured, whatever the user has tuned. */
    setenv("XDG_CONFIG_HOME", bench_folder(), 1);
    unsetenv("RAMPLAB_CONF");
    setvbuf(stdout, NULL, _IOLBF, 0);
}
