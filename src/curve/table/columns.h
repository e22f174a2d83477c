/* Columns as the user names them, and as messages list them. */
#ifndef RAMPLAB_CURVE_TABLE_COLUMNS_H
#define RAMPLAB_CURVE_TABLE_COLUMNS_H

#include "curve/table/table.h"

enum {
    NO_COLUMN = -1,
    ROW_NUMBERS = -2, /* stands for a column that counts the rows from 1 */
};

/* By its number from 1, or by a heading. NO_COLUMN after an error that names `flag`. */
int column_find(const Table *table, const char *name, const char *flag, Problems *problems);

/* Its heading in quotes, or "column 3". */
typedef struct {
    char text[72];
} ColumnName;

ColumnName column_name(const Table *table, int column);

/* As a flag can take it with no quoting: its heading if that is one word, or its number. */
ColumnName column_word(const Table *table, int column);

/* An error: what is wrong, then the columns, then how to choose among them. */
void columns_offer(const Table *table, const char *fault, Problems *problems);

/* Keeps the rows that meet "COLUMN=VALUE". It is an error if none does. */
bool table_keep_where(Table *table, const char *condition, Problems *problems);

#endif
