/* What the sections of `make bench` share. Each is a program that prints Markdown tables. */
#ifndef RAMPLAB_TESTS_BENCH_H
#define RAMPLAB_TESTS_BENCH_H

#include "design/draft.h"

/* Call first. */
void bench_start(void);

typedef struct {
    enum { NO_GOAL, AT_LEAST, AT_MOST } kind;
    double value;
} Bound;

typedef struct {
    double value;
    int decimals;
    const char *unit;
    Bound goal;
    const char *clock; /* "CPU" or "wall": what a busy machine does to the figure */
} Figure;

/* A table with a row for each figure. A figure that misses its goal is printed in bold. */
void print_figure_heading(void);
void print_figure(Figure figure, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For tables of other shapes: the titles end in NULL, and a row is cells and then a newline. */
void print_heading(const char *const *titles);
void print_cell(double value, int decimals, Bound goal);

/* Of this process, with all its threads. */
double cpu_seconds(void);

/* Sorts the values. */
double median(double *values, int count);

/* These two end the benchmark: no figure is better than a wrong one. */
_Noreturn void give_up(const char *reason);
void bench_open_design(Draft *draft, const char *argument);

/* A folder that lasts as long as the benchmark, and the path of a new file in it. */
const char *bench_folder(void);
const char *bench_file(const char *name, const char *text);

#endif
