/* Reading x,y points from CSV as people and spreadsheets write it. */
#ifndef RAMPLAB_CURVE_SAMPLES_H
#define RAMPLAB_CURVE_SAMPLES_H

#include "base/buffer.h"
#include "base/problems.h"
#include "canvas/chart.h"

enum { SAMPLES_MOST_ROWS = 100000, SAMPLES_MOST_MEGABYTES = 32 };

/* A zeroed Samples is an empty one. */
typedef struct {
    Point *points;
    int count;
    int capacity;
    char x_name[64]; /* from the header, or "x" and "y" */
    char y_name[64];
} Samples;

bool samples_read(Samples *samples, const Buffer *bytes, const char *source, Problems *problems);

/* Turns running totals into the rise per unit of x, which leaves one point fewer. */
bool samples_take_differences(Samples *samples, const char *source, Problems *problems);

void samples_free(Samples *samples);

#endif
