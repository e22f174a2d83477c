#include "curve/table/rows.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "curve/table/words.h"

/* "l2", "1O" or "60+", and not "Total" or "Sum of 12". */
static bool is_mistyped_number(const char *cell)
{
    int letters = 0;
    for (const char *byte = cell; *byte; byte++)
        letters += isalpha((unsigned char)*byte) != 0;
    return (letters <= 2 && strpbrk(cell, "0123456789")) || *cell == '#';
}

static bool is_labelled_total(const Table *table, int index, int columns)
{
    for (int column = 0; column < columns; column++)
        if (names_a_total(table_cell(table, index, column)))
            return true;
    return false;
}

static bool is_data(const Table *table, int index, const ColumnFormat *x, const ColumnFormat *y,
                    bool at_foot)
{
    const char *y_cell = table_cell(table, index, y->column);
    if (x->column == ROW_NUMBERS)
        return (format_fits(y, y_cell) || is_mistyped_number(y_cell)) &&
               !(at_foot && is_labelled_total(table, index, y->column));
    const char *x_cell = table_cell(table, index, x->column);
    if (at_foot && is_labelled_total(table, index, min_int(x->column, y->column)))
        return false;
    if (format_fits(x, x_cell))
        return !means_no_value(y_cell);
    return format_fits(y, y_cell) && (!at_foot || is_mistyped_number(x_cell));
}

/* A spreadsheet's SUM of y, beside its SUM or COUNT of x, with no label. */
static bool is_bare_total(const Table *table, int first, int last, int x, int y)
{
    if (last - first < 3 || x == ROW_NUMBERS)
        return false;
    double sum_of_x = 0;
    double sum_of_y = 0;
    double x_before = 0;
    for (int i = first; i < last; i++) {
        x_before = numeral_rough_value(table_cell(table, i, x));
        sum_of_x += x_before;
        sum_of_y += numeral_rough_value(table_cell(table, i, y));
    }
    double last_x = numeral_rough_value(table_cell(table, last, x));
    double last_y = numeral_rough_value(table_cell(table, last, y));
    return sum_of_y > 0 && fabs(last_y / sum_of_y - 1) < 1e-9 && last_x != x_before + 1 &&
           (last_x == sum_of_x || last_x == last - first);
}

void table_trim_to_data(Table *table, const ColumnFormat *x, const ColumnFormat *y,
                        Problems *problems)
{
    int first = 0;
    int end = table->count;
    while (first < end && !is_data(table, first, x, y, false))
        first++;
    while (end > first && !is_data(table, end - 1, x, y, true))
        end--;
    end -= is_bare_total(table, first, end - 1, x->column, y->column);
    table_trim(table, first, end, problems);
}

static int filled_width(const Sheet *sheet, int row)
{
    int width = sheet->rows[row].width;
    while (width > 0 && !*sheet_cell(sheet, row, width - 1))
        width--;
    return width;
}

static bool is_digits(const char *cell, size_t fewest, size_t most)
{
    size_t length = strspn(cell, "0123456789");
    return !cell[length] && length >= fewest && length <= most;
}

/* As in "5,1,400" after "4,810", when a column of notes is there to take the 400. */
static bool splits_thousands(const Table *table, int index, int y)
{
    const Sheet *sheet = table->sheet;
    const char *cell = table_cell(table, index, y);
    return sheet->separator == ',' && index > 0 &&
           (sheet->rows[table->rows[index]].width > sheet->rows[table->rows[index - 1]].width ||
            !*table_cell(table, index - 1, y + 1)) &&
           is_digits(cell, 1, 3) && is_digits(table_cell(table, index, y + 1), 3, 3) &&
           numeral_rough_value(cell) < numeral_rough_value(table_cell(table, index - 1, y));
}

bool table_check_widths(const Table *table, int x, int y, Problems *problems)
{
    const Sheet *sheet = table->sheet;
    int width = filled_width(sheet, table->header == NO_HEADER ? table->first_row : table->header);
    if (max_int(x, y) >= width)
        width = max_int(filled_width(sheet, table->first_row), max_int(x, y) + 1);
    /* A remark beside the table is harmless. A push shows as a number where the numbers end. */
    int after_numbers = width;
    while (after_numbers > max_int(x, y) + 1 &&
           !is_number(sheet_cell(sheet, table->first_row, after_numbers - 1)))
        after_numbers--;

    for (int i = 0; i < table->count; i++) {
        bool pushed =
            *table_cell(table, i, width) && is_number(table_cell(table, i, after_numbers));
        if (pushed || splits_thousands(table, i, y)) {
            problems_error(problems, table_place(table, i),
                           "this row has %d values, so x and y are unclear; quote a value that "
                           "holds the separator, as in \"1,400\", or name every column in a header",
                           sheet->rows[table->rows[i]].filled);
            return false;
        }
    }
    return true;
}
