#include "curve/table/columns.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "curve/table/numeral.h"

enum { MOST_COLUMNS_LISTED = 60, MOST_VALUES_LISTED = 8 };

ColumnName column_name(const Table *table, int column)
{
    ColumnName name = {"the row numbers"};
    if (column != ROW_NUMBERS && *table_heading(table, column))
        TEXT_SET(name.text, "\"%s\"", excerpt(table_heading(table, column)).text);
    else if (column != ROW_NUMBERS)
        TEXT_SET(name.text, "column %d", column + 1);
    return name;
}

ColumnName column_word(const Table *table, int column)
{
    const char *heading = table_heading(table, column);
    size_t length = 0;
    while (isalpha((unsigned char)heading[length]) || heading[length] == '_')
        length++;
    ColumnName word;
    if (length > 0 && length < sizeof word.text && !heading[length])
        TEXT_SET(word.text, "%s", heading);
    else
        TEXT_SET(word.text, "%d", column + 1);
    return word;
}

void columns_offer(const Table *table, const char *fault, Problems *problems)
{
    Buffer list = {0};
    int count = 0;
    for (int column = 0; column < table->sheet->width; column++) {
        const char *heading = table_heading(table, column);
        const char *cell = sheet_cell(table->sheet, table->first_row, column);
        if ((!*heading && !*cell) || ++count > MOST_COLUMNS_LISTED)
            continue;
        buffer_printf(&list, "%s%d ", count > 1 ? ", " : "", column + 1);
        if (*heading)
            buffer_printf(&list, "\"%s\"", excerpt(heading).text);
        else
            buffer_printf(&list, "(from %s)", excerpt(cell).text);
    }
    if (count > MOST_COLUMNS_LISTED)
        buffer_printf(&list, " and %d more", count - MOST_COLUMNS_LISTED);
    problems_error(problems, (Place){table->sheet->source, 0},
                   "%s; the columns are %s; choose with --x and --y, by name or number, and pick "
                   "one of several curves with --where COLUMN=VALUE",
                   fault, buffer_text(&list));
    buffer_free(&list);
}

/* Counts the columns so named. Tables often have a second header, in another language. */
static int find_by_heading(const Table *table, const char *name, int *found)
{
    int count = 0;
    for (int column = 0; column < table->sheet->width; column++) {
        if (text_same(table_heading(table, column), name)) {
            *found = column;
            count++;
        }
    }
    for (int row = 0; row < table->start && count == 0; row++) {
        const SheetRow *cells = &table->sheet->rows[row];
        for (int column = 0; cells->filled > 1 && column < cells->width; column++) {
            if (text_same(sheet_cell(table->sheet, row, column), name)) {
                *found = column;
                count++;
            }
        }
    }
    return count;
}

int column_find(const Table *table, const char *name, const char *flag, Problems *problems)
{
    char *end;
    long number = strtol(name, &end, 10);
    if (!*end && number >= 1 && number <= table->sheet->width)
        return (int)number - 1;
    int column = NO_COLUMN;
    int count = *name ? find_by_heading(table, name, &column) : 0;
    if (count == 1)
        return column;
    if (count == 0 && strcmp(flag, "--x") == 0 && text_same(name, "row"))
        return ROW_NUMBERS;

    Buffer fault = {0};
    buffer_printf(&fault, "%s names \"%s\", but %s", flag, excerpt(name).text,
                  count ? "several columns are called that" : "there is no such column");
    columns_offer(table, buffer_text(&fault), problems);
    buffer_free(&fault);
    return NO_COLUMN;
}

static void report_no_match(const Table *table, int column, const char *wanted, Problems *problems)
{
    const char *values[MOST_VALUES_LISTED + 1] = {0};
    int count = 0;
    for (int i = 0; i < table->count && count < MOST_VALUES_LISTED; i++)
        if (name_index(table_cell(table, i, column), values) < 0)
            values[count++] = table_cell(table, i, column);
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_add_choice(&list, *values[i] ? excerpt(values[i]).text : "nothing", i, count);
    problems_error(problems, (Place){table->sheet->source, 0},
                   "no row has \"%s\" in %s; give --where one of its values, such as %s",
                   excerpt(wanted).text, column_name(table, column).text, buffer_text(&list));
    buffer_free(&list);
}

/* A spreadsheet may have turned 1 into 1.0 or 1,0. */
static bool matches(const char *cell, const char *wanted)
{
    if (text_same(cell, wanted))
        return true;
    Numeral left = numeral_read(cell);
    Numeral right = numeral_read(wanted);
    return !*left.unit && !*right.unit && numeral_rough_value(cell) == numeral_rough_value(wanted);
}

static bool keep_matches(Table *table, int column, const char *wanted, Problems *problems)
{
    int kept = 0;
    for (int i = 0; i < table->count; i++)
        if (matches(table_cell(table, i, column), wanted))
            table->rows[kept++] = table->rows[i];
    if (kept == 0)
        report_no_match(table, column, wanted, problems);
    table->count = kept;
    return kept > 0;
}

bool table_keep_where(Table *table, const char *condition, Problems *problems)
{
    size_t length = strcspn(condition, "=");
    const char *after = condition + length + (condition[length] == '=');
    char *name = text_trimmed(condition, length);
    char *wanted = text_trimmed(after, strlen(after));
    int column = column_find(table, name, "--where", problems);
    bool ok = column != NO_COLUMN && keep_matches(table, column, wanted, problems);
    free(wanted);
    free(name);
    return ok;
}
