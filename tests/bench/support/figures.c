/* Printing figures as Markdown, ready for doc/performance.md. */
#include <math.h>
#include <stdio.h>

#include "bench/support/bench.h"

void print_heading(const char *const *titles)
{
    for (int i = 0; titles[i]; i++)
        printf("| %s ", titles[i]);
    printf("|\n");
    for (int i = 0; titles[i]; i++)
        printf("|---");
    printf("|\n");
}

static bool falls_short(double value, Bound goal)
{
    return (goal.kind == AT_LEAST && value < goal.value) ||
           (goal.kind == AT_MOST && value > goal.value);
}

static void print_measure(double value, int decimals, const char *unit, Bound goal)
{
    if (isnan(value))
        printf("| not measured ");
    else if (falls_short(value, goal))
        printf("| **%.*f%s, short** ", decimals, value, unit);
    else
        printf("| %.*f%s ", decimals, value, unit);
}

void print_cell(double value, int decimals, Bound goal)
{
    print_measure(value, decimals, "", goal);
}

void print_figure_heading(void)
{
    print_heading((const char *[]){"Figure", "Measured", "Goal", "Clock", NULL});
}

void print_figure(Figure figure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("| ");
    vprintf(format, arguments);
    va_end(arguments);
    printf(" ");
    print_measure(figure.value, figure.decimals, figure.unit, figure.goal);
    if (figure.goal.kind == NO_GOAL)
        printf("| ");
    else
        printf("| %s %g%s ", figure.goal.kind == AT_LEAST ? "≥" : "≤", figure.goal.value,
               figure.unit);
    printf("| %s |\n", figure.clock);
}
