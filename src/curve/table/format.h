/* How one column writes its numbers: its unit, and what its commas and dots mean. */
#ifndef RAMPLAB_CURVE_TABLE_FORMAT_H
#define RAMPLAB_CURVE_TABLE_FORMAT_H

#include "curve/table/columns.h"
#include "curve/table/numeral.h"

typedef struct {
    const Table *table;
    int column;
    char unit[32];
    DecimalMark decimal; /* unknown while no cell depends on it */
} ColumnFormat;

/* With the unit that most of its cells have, if they have one. */
ColumnFormat format_of_column(const Table *table, int column);

/* Whether the cell is a number in this column's unit. */
bool format_fits(const ColumnFormat *format, const char *cell);

/*
 * Settles whether "1,400" and "1.400" are 1400 or 1.4, or says that they are ambiguous. `order`
 * lists the table's rows by rising x, or is NULL for the order of the file.
 */
bool format_settle_decimal(ColumnFormat *format, const int *order, int partner, Problems *problems);

/* NaN if the cell is no number in this format. */
double format_value(const ColumnFormat *format, const char *cell);

#endif
