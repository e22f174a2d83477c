/* Small arithmetic that every layer needs. */
#ifndef RAMPLAB_BASE_MATHS_H
#define RAMPLAB_BASE_MATHS_H

#include <math.h>

#define PI 3.14159265358979323846

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* In two steps, which compile without a branch. */
static inline double clamp(double value, double low, double high)
{
    double raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Doubles put some halves, such as 14 / 1.12, just below the half; the nudge puts them back. */
static inline int round_int(double value)
{
    double raised = clamp(value, -2e9, 2e9) + 0.5 + 1e-9;
    /* As floor() would, which is slow on a plain x86-64. */
    return (int)raised - ((int)raised > raised);
}

/* Drops the last bits, which differ between machines, before a value decides anything. */
static inline double snap(double value)
{
    return floor(value * 1e9 + 0.5) / 1e9;
}

static inline double radians(double angle)
{
    return angle * (PI / 180);
}

static inline double degrees(double angle)
{
    return angle * (180 / PI);
}

/* For qsort. */
static inline int compare_doubles(const void *a, const void *b)
{
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

#endif
