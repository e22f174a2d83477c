/* The cells of a CSV file, before anything is known of what they mean. */
#ifndef RAMPLAB_CURVE_TABLE_SHEET_H
#define RAMPLAB_CURVE_TABLE_SHEET_H

#include "base/buffer.h"
#include "base/problems.h"

enum { SHEET_MOST_ROWS = 100000, SHEET_MOST_MEGABYTES = 32 };

typedef struct {
    int line;
    int first_cell;
    int width;   /* with any empty cells at the end */
    int filled;  /* cells that are not empty */
    int numbers; /* cells that hold a number, counted as far as two */
    bool is_comment;
} SheetRow;

/* Empty rows are not kept. A zeroed Sheet is an empty one. */
typedef struct {
    const char *source;
    char separator;
    Buffer text; /* every cell, each with its NUL */
    int *cells;  /* where each starts in `text` */
    int cell_count;
    int cell_capacity;
    SheetRow *rows;
    int row_count;
    int row_capacity;
    int width; /* of the widest row */
} Sheet;

/* The sheet is to be freed after a failure too. */
bool sheet_read(Sheet *sheet, const char *text, const char *source, Problems *problems);
void sheet_free(Sheet *sheet);

/* Empty past the end of the row. */
const char *sheet_cell(const Sheet *sheet, int row, int column);

/* The first column from `column` on that is filled, or the row's width. */
int sheet_next_filled(const Sheet *sheet, int row, int column);

static inline Place sheet_place(const Sheet *sheet, int row)
{
    return (Place){sheet->source, sheet->rows[row].line};
}

/* The filled cells, for a message. */
Excerpt sheet_quote(const Sheet *sheet, int row);

#endif
