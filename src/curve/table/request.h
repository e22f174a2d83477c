/* What the user has said about how to read a table. */
#ifndef RAMPLAB_CURVE_TABLE_REQUEST_H
#define RAMPLAB_CURVE_TABLE_REQUEST_H

#include <stdbool.h>

/* A zeroed TableRequest leaves everything to the file. */
typedef struct {
    const char *x; /* a heading, or a number from 1 */
    const char *y;
    const char *const *where; /* each is "COLUMN=VALUE" */
    int where_count;
    const char *decimal; /* "point" or "comma" */
    bool totals;         /* y is a running total */
    bool keep_placeholders;
} TableRequest;

#endif
