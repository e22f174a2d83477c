#include "curve/table/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "curve/table/numeral.h"
#include "curve/table/words.h"

/* So few rows of numbers make no curve, and may be settings or flags above the true header. */
enum { MOST_STRAY_ROWS = 2 };

/* A row of data has two numbers, unless the table has only one column of them. */
static int numbers_in_a_data_row(const Sheet *sheet)
{
    int rows_with[3] = {0};
    for (int row = 0; row < sheet->row_count; row++)
        rows_with[sheet->rows[row].numbers]++;
    return rows_with[2] > MOST_STRAY_ROWS || rows_with[2] >= rows_with[1] ? 2 : 1;
}

static int next_data_row(const Sheet *sheet, int row, int numbers)
{
    while (row < sheet->row_count && sheet->rows[row].numbers < numbers)
        row++;
    return row;
}

static bool is_type_row(const Sheet *sheet, int row)
{
    int types = 0;
    for (int column = 0; column < sheet->rows[row].width; column++)
        types += names_a_type(sheet_cell(sheet, row, column));
    return types >= 2 && 2 * types >= sheet->rows[row].filled;
}

/* What a row has over the cells of a row of data. */
typedef struct {
    int over_cells;
    int words_over_numbers;
    bool names_the_level;
} Headings;

static Headings headings_over(const Sheet *sheet, int row, int data_row)
{
    Headings found = {0};
    for (int column = 0; column < sheet->rows[row].width; column++) {
        const char *heading = sheet_cell(sheet, row, column);
        const char *cell = sheet_cell(sheet, data_row, column);
        found.over_cells += *heading && *cell;
        if (*heading && !is_number(heading) && !isnan(numeral_rough_value(cell))) {
            found.words_over_numbers += is_number(cell);
            found.names_the_level |= heading_role(heading) == ROLE_LEVEL;
        }
    }
    return found;
}

static bool leads_with_number(const Sheet *sheet, int row)
{
    return is_number(sheet_cell(sheet, row, sheet_next_filled(sheet, row, 0)));
}

/* Passes over numbers that prove to be in or above the headings, as in "level,2023,2024". */
static int skip_stray_numbers(const Sheet *sheet, int first, int numbers, int *last_heading)
{
    int strays = 0;
    int next = first;
    for (int row = first; row < sheet->row_count; row++) {
        if (row == next) {
            next = next_data_row(sheet, row + 1, numbers);
            strays++;
        }
        if (next == sheet->row_count || strays > MOST_STRAY_ROWS)
            break;
        Headings headings = headings_over(sheet, row, next);
        bool changes_shape =
            *last_heading < 0 && headings.words_over_numbers >= 2 &&
            (row == first || (!leads_with_number(sheet, first) && leads_with_number(sheet, next)));
        if (!sheet->rows[row].is_comment &&
            (headings.names_the_level || is_type_row(sheet, row) || changes_shape)) {
            *last_heading = row;
            first = next;
        }
    }
    return first;
}

/* A row such as "1,abc" or "l,2" is data with a fault, and must not pass for a header. */
static bool may_be_header(const Sheet *sheet, int row, int data_row, Headings headings)
{
    int first = sheet_next_filled(sheet, row, 0);
    int second = sheet_next_filled(sheet, row, first + 1);
    if (is_type_row(sheet, row))
        return false;
    if (sheet->rows[row].filled == 1) /* a title, unless the data leave it no room to be one */
        return !sheet->rows[row].is_comment && !is_number(sheet_cell(sheet, row, first)) &&
               headings.over_cells == 1 &&
               (sheet->rows[data_row].filled == 1 || first > sheet_next_filled(sheet, data_row, 0));
    if (sheet->rows[row].is_comment && sheet->rows[row].width != sheet->rows[data_row].width)
        return false;
    return headings.names_the_level ||
           (!leads_with_number(sheet, row) && !is_number(sheet_cell(sheet, row, second)));
}

/* The row that names most columns, and of equals the last. */
static int find_header(const Sheet *sheet, int data_row)
{
    int header = NO_HEADER;
    int best = 0;
    for (int row = 0; row < data_row; row++) {
        Headings headings = headings_over(sheet, row, data_row);
        int rating = 2 * headings.over_cells + headings.names_the_level;
        bool yields = sheet->rows[row].is_comment && header != NO_HEADER && rating == best;
        if (rating >= best && !yields && may_be_header(sheet, row, data_row, headings)) {
            best = rating;
            header = row;
        }
    }
    return header;
}

/* As in "level,1,2,3,4" over "xp,120,230,450,810". */
static bool runs_across(const Sheet *sheet, int row)
{
    int first = sheet_next_filled(sheet, row, 0);
    if (row + 1 == sheet->row_count || sheet->rows[row].filled < 4 || sheet->rows[row].numbers < 2)
        return false;
    const char *below = sheet_cell(sheet, row + 1, first);
    return heading_role(sheet_cell(sheet, row, first)) == ROLE_LEVEL && *below &&
           heading_role(below) != ROLE_LEVEL && isnan(numeral_rough_value(below)) &&
           sheet->rows[row + 1].numbers == 2;
}

/* Where the first column is text, "#ff0000" or "#1 fan" may be a value and not a comment. */
static void warn_of_data_in_comments(const Table *table, Problems *problems)
{
    const Sheet *sheet = table->sheet;
    if (is_number(sheet_cell(sheet, table->first_row, 0)))
        return;
    int first = 0;
    int count = 0;
    for (int row = 0; row < sheet->row_count; row++) {
        int numbers = 0;
        for (int column = 1; sheet->rows[row].is_comment && column < sheet->rows[row].width;
             column++)
            numbers += is_number(sheet_cell(sheet, row, column));
        if (numbers >= 2 && row != table->header && count++ == 0)
            first = row;
    }
    if (count > 0)
        problems_warn(problems, sheet_place(sheet, first),
                      "left out %d row%s as comments, such as \"%s\"; if that is data, remove the "
                      "mark at its start",
                      count, plural(count), sheet_quote(sheet, first).text);
}

bool table_find(Table *table, const Sheet *sheet, Problems *problems)
{
    *table = (Table){.sheet = sheet};
    int numbers = numbers_in_a_data_row(sheet);
    int first = next_data_row(sheet, 0, numbers);
    if (first == sheet->row_count) {
        problems_error(problems, (Place){sheet->source, 0},
                       "no row holds two numbers; give rows of x and y, split by a comma, a "
                       "semicolon or a tab");
        return false;
    }
    if (runs_across(sheet, first)) {
        problems_error(problems, sheet_place(sheet, first),
                       "the levels run across this row; transpose the table, so that each level "
                       "has a row of its own");
        return false;
    }
    int last_heading = -1;
    table->first_row = skip_stray_numbers(sheet, first, numbers, &last_heading);
    table->header = find_header(sheet, table->first_row);
    /* A row with only one number may yet be a point with a fault. */
    table->start = table->first_row;
    for (int row = table->start - 1; row > table->header && row > last_heading; row--)
        if (sheet->rows[row].numbers > 0)
            table->start = row;

    table->rows = memory_new((size_t)sheet->row_count, sizeof(int));
    for (int row = table->start; row < sheet->row_count; row++)
        if (!sheet->rows[row].is_comment)
            table->rows[table->count++] = row;
    warn_of_data_in_comments(table, problems);
    return true;
}

void table_free(Table *table)
{
    free(table->rows);
    *table = (Table){0};
}

const char *table_heading(const Table *table, int column)
{
    if (table->header == NO_HEADER)
        return "";
    const char *heading = sheet_cell(table->sheet, table->header, column);
    const char *uncommented = heading + strspn(heading, "#/ ");
    return column == 0 && *uncommented ? uncommented : heading;
}

static void note_left_out(const Sheet *sheet, int first, int count, const char *side,
                          Problems *problems)
{
    char more[40] = "";
    if (count > 1)
        TEXT_SET(more, " and %d more row%s", count - 1, plural(count - 1));
    if (count > 0)
        problems_note(problems, sheet_place(sheet, first), "left out \"%s\"%s, %s the data",
                      sheet_quote(sheet, first).text, more, side);
}

void table_trim(Table *table, int first, int end, Problems *problems)
{
    const Sheet *sheet = table->sheet;
    int topmost = first > 0 ? table->rows[0] : 0;
    int above = first;
    for (int row = table->start - 1; row >= 0; row--) {
        if (row != table->header && !sheet->rows[row].is_comment) {
            topmost = row;
            above++;
        }
    }
    note_left_out(sheet, topmost, above, "above", problems);
    if (end < table->count)
        note_left_out(sheet, table->rows[end], table->count - end, "below", problems);
    table->count = end - first;
    memmove(table->rows, table->rows + first, (size_t)table->count * sizeof(int));
}
