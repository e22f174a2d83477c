/* Where the table lies in a sheet: its header, and its rows among titles and footers. */
#ifndef RAMPLAB_CURVE_TABLE_TABLE_H
#define RAMPLAB_CURVE_TABLE_TABLE_H

#include "curve/table/sheet.h"

enum { NO_HEADER = -1 };

/* Rows are given by their index in the sheet. */
typedef struct {
    const Sheet *sheet;
    int header;
    int start;     /* the rows before it are titles and headings */
    int first_row; /* the first that is surely data */
    int *rows;     /* those that may be data; which are depends on x and y */
    int count;
} Table;

/* The table is to be freed after a failure too. */
bool table_find(Table *table, const Sheet *sheet, Problems *problems);
void table_free(Table *table);

/* Empty if the column has none. */
const char *table_heading(const Table *table, int column);

/* `index` counts the table's own rows. */
static inline const char *table_cell(const Table *table, int index, int column)
{
    return sheet_cell(table->sheet, table->rows[index], column);
}

static inline Place table_place(const Table *table, int index)
{
    return sheet_place(table->sheet, table->rows[index]);
}

/* Keeps the rows from index `first` to before `end`, with notes on all that is left out. */
void table_trim(Table *table, int first, int end, Problems *problems);

#endif
