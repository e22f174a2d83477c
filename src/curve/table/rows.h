/* Telling the rows of data from those around them, once x and y are chosen. */
#ifndef RAMPLAB_CURVE_TABLE_ROWS_H
#define RAMPLAB_CURVE_TABLE_ROWS_H

#include "curve/table/format.h"

/* Leaves out what is no data above and below. A row that looks like a slip stays, to be refused. */
void table_trim_to_data(Table *table, const ColumnFormat *x, const ColumnFormat *y,
                        Problems *problems);

/* Refuses a row in which an unquoted separator has pushed cells out of their columns. */
bool table_check_widths(const Table *table, int x, int y, Problems *problems);

#endif
