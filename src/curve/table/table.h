/* A table on its way from text to points. Each step is a file of this folder. */
#ifndef RAMPLAB_CURVE_TABLE_TABLE_H
#define RAMPLAB_CURVE_TABLE_TABLE_H

#include <math.h>
#include <stdbool.h>

#include "curve/table/samples.h"

/* words.c: what the words in a table's headings and margins usually mean. */

/* A column's role is the first kind before WORD_OTHER that its heading is. */
typedef enum {
    WORD_LEVEL,
    WORD_XP,
    WORD_MINUTES,
    WORD_STAGE, /* may stand for the level, but may also be a y */
    WORD_ID,
    WORD_OTHER,
    WORD_TOTAL,
    WORD_TYPE,
    WORD_SCALE,   /* a unit that multiplies, as in 1.6K */
    WORD_FAILURE, /* of a formula */
    WORD_NO_VALUE,
} Word;

bool word_is(const char *text, Word kind);

/* numeral.c: one cell as a number, in each of the ways that it could be meant. */

/* What comes before a fraction. The other mark then groups thousands. EITHER prefers a point. */
typedef enum { DECIMAL_POINT, DECIMAL_COMMA, DECIMAL_EITHER } DecimalMark;

typedef struct {
    double value[3]; /* by DecimalMark; NaN if it cannot be read that way */
    char unit[32];   /* the text around the number, as in "$…" or "… XP"; empty for none */
    bool is_label;   /* words come first, as in "Level 3" */
} Numeral;

Numeral numeral_read(const char *text);

/* A number, perhaps with a unit, and not a label. */
bool is_number(const char *text);
bool is_number_in(const char *text, const char *unit);

/* Empty, or "MAX", "-", "n/a" and the like. */
bool means_no_value(const char *text);

enum { NO_COLUMN = -1, ROW_NUMBERS = -2 };

typedef struct {
    int line;
    int first_cell;
    int width;   /* with any empty cells at the end */
    int numbers; /* cells that hold one, counted as far as two */
    bool is_comment;
    bool by_one_space; /* which also lies inside "Total XP" and "1 400" */
    Point point;
} Row;

typedef struct {
    const char *heading; /* empty if it has none */
    char name[72];       /* for messages: the heading in quotes, or "column 3" */
    char unit[32];       /* as most of its numbers have it */
    Word role;
    bool numeric, varies, always_even;
    bool even, counts; /* it mostly goes by equal steps; by ones */
} Column;

typedef struct {
    const char *source;
    const ReadingFlags *flags;
    Problems *problems;
    char separator; /* a space stands for any number of them */
    Buffer text;    /* every cell, each with its NUL */
    int *cells;     /* where each starts in `text` */
    int cell_count, cell_capacity;
    Row *rows; /* each step leaves out more, until only data are left */
    int count, capacity;
    Row header;     /* of width 0 if there is none */
    Row first_data; /* the first with numbers in their columns */
    int top_line;   /* no data lie above it */
    Column *columns;
    int width;
    int x, y; /* x may be ROW_NUMBERS */
} Table;

static inline const char *table_cell(const Table *table, const Row *row, int column)
{
    return column < row->width ? table->text.bytes + table->cells[row->first_cell + column] : "";
}

static inline int line_of(const Row *row)
{
    return row ? row->line : 0;
}

bool table_split_cells(Table *table, const char *text);
bool table_find_header(Table *table);
void table_describe_columns(Table *table);
bool table_keep_where(Table *table, const char *condition);
bool table_choose_columns(Table *table);
bool table_keep_data_rows(Table *table);
/* This leaves the rows in the order of x, as the last two steps need them. */
bool table_read_numbers(Table *table);
bool table_check_one_curve(const Table *table);
void table_drop_placeholders(Table *table);

/* A "note", a "warning" or an "error" at the row, which may be NULL. */
#define table_say(table, kind, row, ...)                                                           \
    problems_add((table)->problems, kind, 0, (Place){(table)->source, line_of(row)}, __VA_ARGS__)

/* It is false, so that a step can return it. */
#define table_refuse(table, row, ...) (table_say(table, "error", row, __VA_ARGS__), false)

/* The same, followed by the columns and how to choose among them. */
bool table_ask_for_columns(const Table *table, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
