/* Choosing the columns of x and y, where the user or the table makes them plain. */
#ifndef RAMPLAB_CURVE_TABLE_CHOICE_H
#define RAMPLAB_CURVE_TABLE_CHOICE_H

#include "curve/table/columns.h"
#include "curve/table/request.h"

typedef struct {
    int x; /* may be ROW_NUMBERS */
    int y;
    bool leading; /* they are the first two columns, which need no choosing */
} Choice;

/* Says which were taken in a note, or lists the columns in an error. */
bool choose_columns(Choice *choice, const Table *table, const TableRequest *request,
                    Problems *problems);

#endif
