#include "base/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void rows_column(Rows *rows, const char *name, int decimals)
{
    APPEND(rows->columns, rows->column_count, rows->column_capacity,
           (Column){memory_string(name), decimals});
}

void rows_columns(Rows *rows, const char *list)
{
    while (*list) {
        size_t length = strcspn(list, ": ");
        char *name = memory_substring(list, length);
        rows_column(rows, name, list[length] == ':' ? list[length + 1] - '0' : DECIMALS_AS_NEEDED);
        free(name);
        list += strcspn(list, " ");
        list += *list == ' ';
    }
}

static void add(Rows *rows, Value value)
{
    APPEND(rows->values, rows->value_count, rows->value_capacity, value);
}

void rows_number(Rows *rows, double number)
{
    add(rows, (Value){.number = number});
}

void rows_numbers(Rows *rows, const double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        rows_number(rows, numbers[i]);
}

void rows_text(Rows *rows, const char *text)
{
    add(rows, (Value){.text = memory_string(text)});
}

int rows_count(const Rows *rows)
{
    return rows->column_count ? rows->value_count / rows->column_count : 0;
}

const Value *rows_at(const Rows *rows, int row, int column)
{
    return &rows->values[row * rows->column_count + column];
}

void rows_clear(Rows *rows)
{
    for (int i = 0; i < rows->value_count; i++)
        free(rows->values[i].text);
    rows->value_count = 0;
}

void rows_free(Rows *rows)
{
    rows_clear(rows);
    for (int i = 0; i < rows->column_count; i++)
        free(rows->columns[i].name);
    free(rows->columns);
    free(rows->values);
    *rows = (Rows){0};
}
