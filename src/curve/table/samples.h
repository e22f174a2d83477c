/* Reading x,y points from a table as designers keep it, by the rules in doc/curves.md. */
#ifndef RAMPLAB_CURVE_TABLE_SAMPLES_H
#define RAMPLAB_CURVE_TABLE_SAMPLES_H

#include "base/buffer.h"
#include "base/problems.h"
#include "canvas/chart.h"

enum { TABLE_MOST_ROWS = 100000, TABLE_MOST_MEGABYTES = 32 };

/* What the user has said about how to read a table. A zeroed one leaves all to the file. */
typedef struct {
    const char *x, *y;        /* a heading, or a number from 1 */
    const char *const *where; /* each is "COLUMN=VALUE" */
    int where_count;
    const char *decimal; /* "point" or "comma" */
    bool totals;         /* y is a running total, whose differences are wanted */
    bool keep_placeholders;
} ReadingFlags;

/* A zeroed Samples is an empty one. */
typedef struct {
    Point *points; /* in the order of the file; the caller frees them */
    int count;
    char x_name[64]; /* from the header, or "x" and "y" */
    char y_name[64];
    bool y_is_xp;
} Samples;

/* Whatever is chosen, assumed or left out is among the problems, as a note or a warning. */
bool samples_read(Samples *samples, const Buffer *bytes, const char *source,
                  const ReadingFlags *flags, Problems *problems);

#endif
