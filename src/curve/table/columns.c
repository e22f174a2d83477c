/* The columns that the flags name, and x and y where the table makes them plain. */
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "curve/table/numeral.h"
#include "curve/table/table.h"

enum { MOST_COLUMNS_LISTED = 60, MOST_VALUES_LISTED = 8 };

bool table_ask_for_columns(const Table *table, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    for (int i = 0, listed = 0; i < table->width && listed < MOST_COLUMNS_LISTED; i++) {
        const char *heading = table->columns[i].heading;
        const char *cell = table_cell(table, &table->first_data, i);
        if (*heading || *cell)
            buffer_printf(&text, *heading ? "%s %d \"%s\"" : "%s %d (from %s)",
                          listed++ ? "," : "; the columns are", i + 1,
                          excerpt(*heading ? heading : cell).text);
    }
    problems_error(table->problems, table_place(table, NULL),
                   "%s; choose with --x and --y, by name or number, and pick one of several "
                   "curves with --where COLUMN=VALUE",
                   buffer_text(&text));
    buffer_free(&text);
    return false;
}

static int count_called(const Table *table, const char *name, int *column)
{
    int count = 0;
    for (int i = 0; i < table->width && *name; i++)
        if (text_same(table->columns[i].heading, name) && count++ == 0)
            *column = i;
    return count;
}

static bool find_column(const Table *table, const char *name, const char *flag, int *column)
{
    char *end;
    long number = strtol(name, &end, 10);
    bool by_number = !*end && number >= 1 && number <= table->width;
    *column = by_number ? (int)number - 1 : ROW_NUMBERS;
    int count = by_number ? 1 : count_called(table, name, column);
    return count == 1 || (count == 0 && column == &table->x && text_same(name, "row")) ||
           table_ask_for_columns(table, "%s names \"%s\", but %s", flag, excerpt(name).text,
                                 count ? "several columns are called that"
                                       : "there is no such column");
}

/* A spreadsheet may have turned 1 into 1.0 or 1,0. */
static bool matches(const char *cell, const char *wanted)
{
    Numeral left = numeral_read(cell), right = numeral_read(wanted);
    return text_same(cell, wanted) ||
           (!*left.unit && !*right.unit &&
            numeral_value(&left, DECIMAL_EITHER) == numeral_value(&right, DECIMAL_EITHER));
}

bool table_keep_where(Table *table, const char *condition)
{
    const char *equals = strchr(condition, '=');
    char *name = text_trimmed(condition, (size_t)(equals - condition));
    char *wanted = text_trimmed(equals + 1, strlen(equals + 1));
    const char *values[MOST_VALUES_LISTED + 1] = {0};
    int column, kept = 0, value_count = 0;
    bool found = find_column(table, name, "--where", &column);
    for (int i = 0; found && i < table->count; i++) {
        const char *cell = table_cell(table, &table->rows[i], column);
        if (matches(cell, wanted))
            table->rows[kept++] = table->rows[i];
        else if (value_count < MOST_VALUES_LISTED && *cell && name_index(cell, values) < 0)
            values[value_count++] = cell;
    }
    table->count = kept;
    Excerpt excerpts[MOST_VALUES_LISTED];
    for (int i = 0; i < value_count; i++) {
        excerpts[i] = excerpt(values[i]);
        values[i] = excerpts[i].text;
    }
    if (found && kept == 0)
        problems_error(table->problems, table_place(table, NULL),
                       "no row has \"%s\" in %s; give --where one of its values, such as %s",
                       excerpt(wanted).text, table->columns[column].name,
                       names_as_choices(values).text);
    free(wanted);
    free(name);
    return kept > 0;
}

static int rate_as_x(const Column *column)
{
    if (column->role == WORD_LEVEL)
        return 3;
    return !column->counts ? 0 : column->role == WORD_STAGE ? 2 : column->role == WORD_OTHER;
}

static int choose_x(const Table *table, int numeric)
{
    const Column *columns = table->columns;
    int first = NO_COLUMN, best = NO_COLUMN;
    for (int i = 0; i < table->width; i++) {
        if (!columns[i].numeric || i == table->y || (!columns[i].varies && numeric > 2))
            continue;
        first = first == NO_COLUMN ? i : first;
        best = best == NO_COLUMN || rate_as_x(&columns[i]) > rate_as_x(&columns[best]) ? i : best;
    }
    if (best == first) /* "title,xp,total_xp" has no x */
        return first >= 0 && columns[first].role == WORD_XP && table->y < 0 ? NO_COLUMN : first;
    Word role = columns[first].role;
    if (role == WORD_STAGE) /* "rank,level,xp" is plain, and "wave,enemies,level" is not */
        return rate_as_x(&columns[best]) < 3 ? first : best == first + 1 ? best : NO_COLUMN;
    if (rate_as_x(&columns[best]) > 1 || role == WORD_ID || role == WORD_XP)
        return best;
    /* In "120,1" over "230,2" and "450,3", the levels may come second. */
    return columns[first].even ? first : NO_COLUMN;
}

static int rate_as_y(const Table *table, int index, int numeric)
{
    const Column *column = &table->columns[index];
    if (!column->numeric || index == table->x || column->role == WORD_ID)
        return 0;
    if (numeric > 2 && (!column->varies || rate_as_x(column) > 1))
        return 0;
    if (column->role != WORD_XP && column->role != WORD_MINUTES)
        return 1;
    return word_is(column->heading, WORD_TOTAL) == table->flags->totals ? 3 : 2;
}

static int choose_y(const Table *table, int numeric)
{
    const Column *columns = table->columns;
    int best = NO_COLUMN, highest = 0;
    for (int i = 0; i < table->width; i++) {
        int rating = rate_as_y(table, i, numeric);
        if (rating > highest)
            best = i;
        /* Minutes and XP measure the same curve, so they are no rivals, and the first is taken. */
        else if (rating == highest && best >= 0 &&
                 (rating == 1 || columns[i].role == columns[best].role))
            best = NO_COLUMN;
        highest = rating > highest ? rating : highest;
    }
    bool x_leads = table->x == 0 && table->header.width > 1 && columns[0].role != WORD_ID;
    int second = x_leads && !table->flags->x ? rate_as_y(table, 1, numeric) : 0;
    /* "level,gold,xp" could be meant in two ways. */
    return second == 0 ? best : second > 1 || highest == 1 ? 1 : NO_COLUMN;
}

bool table_choose_columns(Table *table)
{
    const ReadingFlags *flags = table->flags;
    table->x = table->y = NO_COLUMN;
    if ((flags->x && !find_column(table, flags->x, "--x", &table->x)) ||
        (flags->y && !find_column(table, flags->y, "--y", &table->y)))
        return false;
    int numeric = 0, twin;
    for (int i = 0; i < table->width; i++)
        numeric += table->columns[i].numeric;
    table->x = flags->x ? table->x : choose_x(table, numeric);
    table->y = flags->y ? table->y : choose_y(table, numeric);
    if (table->x == NO_COLUMN || table->y == NO_COLUMN)
        return table_ask_for_columns(
            table, numeric == 1 ? "only one column holds numbers; give --x row to count the rows"
                                : "it is not plain which columns are x and y");
    if (table->x == table->y)
        return table_ask_for_columns(table, "x and y are the same column");
    const char *x = table->x < 0 ? "the row numbers" : table->columns[table->x].name;
    if (!flags->x && count_called(table, table->columns[table->x].heading, &twin) > 1)
        return table_ask_for_columns(table,
                                     "several columns are called %s; if the table goes on "
                                     "there, move that part under the first",
                                     x);
    if (!(flags->x && flags->y) && (table->width > 2 || table->x != 0))
        problems_note(table->problems, table_place(table, NULL), "took x from %s and y from %s%s",
                      x, table->columns[table->y].name, numeric > 2 ? "; --y chooses another" : "");
    return true;
}
