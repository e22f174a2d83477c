/* What each column of a table looks like, by its heading and a selection of its rows. */
#ifndef RAMPLAB_CURVE_TABLE_SURVEY_H
#define RAMPLAB_CURVE_TABLE_SURVEY_H

#include "curve/table/table.h"
#include "curve/table/words.h"

typedef struct {
    Role role;
    bool is_total;
    bool used;
    bool
        numeric; /* or meant to be: "1.2k" must be refused, and not passed over for its neighbour */
    bool constant;
    bool repeats;
    bool sparse;
    bool even;   /* goes up by the same step on every row */
    bool counts; /* goes up by one a row */
} Traits;

typedef struct {
    const Table *table;
    Traits *columns;
    int width;
    int numeric_count;
} Survey;

/* The caller frees `columns`. */
Survey survey_table(const Table *table);

#endif
