/* Runs a built ramplab for a benchmark, and reads the CSV that it prints. */
#ifndef RAMPLAB_TESTS_BENCH_PROGRAM_H
#define RAMPLAB_TESTS_BENCH_PROGRAM_H

typedef struct {
    int status; /* as wait gives it */
    double wall;
    double cpu;
    double peak_megabytes;
} ProgramRun;

/* `words` end in NULL. Standard output goes to the file `output`, and errors nowhere. */
ProgramRun run_program(const char *program, const char *const *words, const char *output);

/* The ramplab of an earlier release that the environment's BASELINE names, or NULL. */
const char *baseline_program(void);

/* A new string: the path of a design as release 1.0.0 shipped it. */
char *released_design(const char *name);

/* Of a file with no quoted cells. */
double sum_of_column(const char *path, const char *column);

#endif
