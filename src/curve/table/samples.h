/*
 * Reading x,y points from a table as designers keep it. The stages, each in a file of this
 * folder, are: the cells (sheet), the header and body (table), x and y (choice), the rows of data
 * (rows), each column's numbers (format), and points that do not belong (suspects).
 */
#ifndef RAMPLAB_CURVE_TABLE_SAMPLES_H
#define RAMPLAB_CURVE_TABLE_SAMPLES_H

#include "canvas/chart.h"
#include "curve/table/request.h"
#include "curve/table/sheet.h"

/* A zeroed Samples is an empty one. */
typedef struct {
    Point *points;
    int count;
    char x_name[64]; /* from the header, or "x" and "y" */
    char y_name[64];
} Samples;

/* Whatever is chosen, assumed or left out is among the problems, as a note or a warning. */
bool samples_read(Samples *samples, const Buffer *bytes, const char *source,
                  const TableRequest *request, Problems *problems);

/* Turns running totals into the rise per unit of x, which leaves one point fewer. */
bool samples_take_differences(Samples *samples, const char *source, Problems *problems);

void samples_free(Samples *samples);

#endif
