/* A table of results, filled cell by cell and written later as text, CSV or JSON. */
#ifndef RAMPLAB_BASE_ROWS_H
#define RAMPLAB_BASE_ROWS_H

typedef struct {
    char *name;
    int decimals; /* in the text form; the others keep ten significant digits */
} Column;

/* As `decimals`: as many as the number needs, up to six significant digits. */
enum { DECIMALS_AS_NEEDED = -1 };

typedef struct {
    char *text;    /* NULL for a number */
    double number; /* NaN for an empty cell */
} Value;

/* A zeroed Rows is an empty one. */
typedef struct {
    Column *columns;
    int column_count;
    int column_capacity;
    Value *values;
    int value_count;
    int value_capacity;
} Rows;

void rows_column(Rows *rows, const char *name, int decimals);

/* Adds columns from a list such as "level name seconds:2", where 2 is the decimals. */
void rows_columns(Rows *rows, const char *list);

/* Cells fill row after row, from left to right. */
void rows_number(Rows *rows, double number);
void rows_numbers(Rows *rows, const double *numbers, int count);
#define ROWS_NUMBERS(rows, array) rows_numbers(rows, array, (int)(sizeof(array) / sizeof(double)))
void rows_text(Rows *rows, const char *text);

int rows_count(const Rows *rows);
const Value *rows_at(const Rows *rows, int row, int column);

/* Forgets the cells, and keeps the columns. */
void rows_clear(Rows *rows);
void rows_free(Rows *rows);

#endif
