/* Which columns hold numbers, and which row names them. */
#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "curve/table/table.h"

enum { ROWS_TO_LOOK_AT = 200, MOST_ROWS_AMONG_HEADINGS = 2 };

static void describe_cells(const Table *table, int index, Column *column)
{
    int stride = 1 + table->count / ROWS_TO_LOOK_AT;
    int rows = 0, filled = 0, numbers = 0, ones = 0, even_steps = 0, unit_lead = 0;
    double previous = NAN, step = NAN;
    for (int i = 0; i < table->count; i += stride) {
        const Row *row = &table->rows[i];
        if (row->numbers == 0 || row->is_comment || row->line < table->top_line)
            continue;
        const char *cell = table_cell(table, row, index);
        Numeral numeral = numeral_read(cell);
        double value = numeral.value[DECIMAL_EITHER];
        rows++;
        filled += !means_no_value(cell);
        /* "120 (+5)" must be refused, and not passed over for the column beside it. */
        if (isnan(value) && !isdigit((unsigned char)*cell))
            continue;
        numbers += !numeral.is_label || column->role != WORD_OTHER;
        column->varies |= numbers > 1 && value != previous;
        /* Boyer and Moore's vote: a unit that most cells have outlasts all the others. */
        if (unit_lead == 0)
            TEXT_SET(column->unit, "%s", numeral.unit);
        unit_lead += strcmp(column->unit, numeral.unit) == 0 ? 1 : -1;
        ones += fabs(value - previous) == stride;
        even_steps += step != 0 && fabs(value - previous - step) < 1e-9;
        step = value - previous;
        previous = value;
    }
    if (unit_lead == 0)
        *column->unit = '\0';
    column->numeric = numbers > 0 && 2 * numbers >= filled && (numbers >= 3 || 2 * numbers >= rows);
    column->even = 4 * even_steps >= 3 * (numbers - 2);
    column->always_even = even_steps >= numbers - 2;
    column->counts = ones >= 3 && 4 * ones >= 3 * (numbers - 1);
}

void table_describe_columns(Table *table)
{
    for (int i = 0; i < table->width; i++) {
        Column *column = &table->columns[i];
        const char *heading = table_cell(table, &table->header, i);
        const char *uncommented = heading + strspn(heading, "#/ ");
        *column = (Column){.heading = i == 0 && *uncommented ? uncommented : heading};
        while (!word_is(column->heading, column->role))
            column->role++;
        if (i == 0 && !*heading && table->header.width) /* as pandas and R write a row's index */
            column->role = WORD_ID;
        if (*heading)
            TEXT_SET(column->name, "\"%s\"", excerpt(column->heading).text);
        else
            TEXT_SET(column->name, "column %d", i + 1);
        describe_cells(table, i, column);
    }
}

/* Of the first two columns of numbers, how many have one in this row, or how many have none. */
static int count_leading(const Table *table, const Row *row, bool numbers)
{
    int count = 0;
    for (int i = 0, seen = 0; i < table->width && seen < 2; i++) {
        const char *cell = table_cell(table, row, i);
        seen += table->columns[i].numeric;
        count += table->columns[i].numeric &&
                 (isdigit((unsigned char)*cell) || is_number(cell)) == numbers;
    }
    return count;
}

static int count_words(const Table *table, const Row *row, Word kind)
{
    int count = 0;
    for (int i = 0; i < row->width; i++)
        count += table->columns[i].numeric && word_is(table_cell(table, row, i), kind);
    return count;
}

/* By the cells of the data that it names. "1,abc" is data with a fault, and "Levels" a title. */
static int rate_as_header(const Table *table, const Row *row)
{
    int named = 0;
    bool past_first = false;
    for (int i = 0, seen = 0; i < table->width; i++) {
        bool filled = *table_cell(table, &table->first_data, i);
        named += filled && *table_cell(table, row, i);
        past_first |= filled && *table_cell(table, row, i) && (seen > 0 || table->width == 1);
        seen += filled;
    }
    bool names_level = count_words(table, row, WORD_LEVEL) > 0;
    /* Spaces and comments keep no place for a cell, so their words must match one for one. */
    if (((row->is_comment || table->separator == ' ') && row->width != table->first_data.width) ||
        count_words(table, row, WORD_TYPE) >= 2 || !past_first ||
        (!names_level && count_leading(table, row, true) > 0))
        return 0;
    return 4 * named + 2 * names_level + !row->is_comment;
}

/* Settings and flags may lie above a header or a row of types, and they are numbers too. */
static int find_first_data(Table *table)
{
    int first = table->count;
    for (int i = 0; i < table->count && i <= first + MOST_ROWS_AMONG_HEADINGS; i++) {
        const Row *row = &table->rows[i];
        if (row->is_comment)
            continue;
        if (row->numbers > 0 && count_leading(table, row, false) == 0) {
            first = min_int(first, i);
        } else if (row->numbers == 0 && i + 1 < table->count &&
                   (count_words(table, row, WORD_TYPE) > 1 ||
                    count_words(table, row, WORD_LEVEL) > 0)) {
            first = table->count;
            table->top_line = row->line;
        }
    }
    return first;
}

bool table_find_header(Table *table)
{
    table->columns = memory_new((size_t)table->width, sizeof(Column));
    table_describe_columns(table);
    int first = find_first_data(table);
    if (first == table->count)
        return table_refuse(table, NULL,
                            "no row holds two numbers; give rows of x and y, split by commas, "
                            "semicolons, tabs or spaces");
    const Row *row = &table->rows[first];
    table->first_data = *row;
    if (row->width > 3 && word_is(table_cell(table, row, 0), WORD_LEVEL))
        return table_refuse(
            table, row,
            "the levels run across this row; transpose the table, so that each level "
            "has a row of its own");
    for (int i = 0, best = 1; i < first; i++) {
        int rating = rate_as_header(table, &table->rows[i]);
        table->header = rating >= best ? table->rows[i] : table->header;
        best = max_int(best, rating);
    }
    table->top_line = max_int(table->top_line, table->header.line);
    int kept = 0;
    for (row = table->rows; row < table->rows + table->count; row++) {
        /* "#ff0000" or "#1 fan" may be a value, where names come first. */
        if (row->is_comment && row->numbers == 2 && row->line > table->top_line &&
            !table->columns[0].numeric)
            table_say(
                table, "warning", row,
                "left out this row as a comment; if it is data, remove the mark at its start");
        if (!row->is_comment && row->line != table->header.line)
            table->rows[kept++] = *row;
    }
    table->count = kept;
    return true;
}
