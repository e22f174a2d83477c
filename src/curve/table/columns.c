/* The columns that the flags name, and x and y where the table makes them plain. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "curve/table/table.h"

enum { MOST_COLUMNS_LISTED = 60 };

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
    table_say(table, "error", NULL,
              "%s; choose with --x and --y, by name or number, and pick one of several "
              "curves with --where COLUMN=VALUE",
              buffer_text(&text));
    buffer_free(&text);
    return false;
}

/* The first of them goes to `column`, unless that is NULL. */
static int count_called(const Table *table, const char *name, int *column)
{
    int count = 0;
    for (int i = 0; i < table->width && *name; i++)
        if (text_same(table->columns[i].heading, name) && count++ == 0 && column)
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
    bool side_by_side = count > 1 && count == count_called(table, table->columns[0].heading, NULL);
    return count == 1 || side_by_side ||
           (count == 0 && column == &table->x && text_same(name, "row")) ||
           table_ask_for_columns(table, "%s names \"%s\", but %s", flag, excerpt(name).text,
                                 count ? "several columns are called that"
                                       : "there is no such column");
}

/* A spreadsheet may have turned 1 into 1.0 or 1,0. */
static bool matches(const char *cell, const char *wanted)
{
    Numeral left = numeral_read(cell), right = numeral_read(wanted);
    return text_same(cell, wanted) || (!*left.unit && !*right.unit &&
                                       left.value[DECIMAL_EITHER] == right.value[DECIMAL_EITHER]);
}

bool table_keep_where(Table *table, const char *condition)
{
    const char *equals = strchr(condition, '=');
    char *name = text_trimmed(condition, (size_t)(equals - condition));
    char *wanted = text_trimmed(equals + 1, strlen(equals + 1));
    int column, kept = 0;
    bool found = find_column(table, name, "--where", &column);
    for (int i = 0; found && i < table->count; i++)
        if (matches(table_cell(table, &table->rows[i], column), wanted))
            table->rows[kept++] = table->rows[i];
    if (found && kept == 0)
        table_say(table, "error", NULL,
                  "no row has \"%s\" in %s; give --where one of its values, such as %s",
                  excerpt(wanted).text, table->columns[column].name,
                  excerpt(table_cell(table, &table->rows[table->count / 2], column)).text);
    table->count = kept;
    free(wanted);
    free(name);
    return kept > 0;
}

/* How much a column looks like x. */
typedef enum { UNLIKE_X, EVEN, STAGE, COUNTS, STAGE_THAT_COUNTS, LEVEL } Likeness;

static Likeness rate_as_x(const Column *column)
{
    if (column->role == WORD_LEVEL)
        return LEVEL;
    if (column->role == WORD_STAGE)
        return column->counts ? STAGE_THAT_COUNTS : STAGE;
    if (column->role == WORD_ID)
        return UNLIKE_X;
    return column->counts && column->role == WORD_OTHER ? COUNTS : column->even ? EVEN : UNLIKE_X;
}

static bool starts_with_names(const Table *table)
{
    for (int i = 0; !table->columns[i].numeric; i++)
        if (*table_cell(table, &table->first_data, i))
            return true;
    return false;
}

/* Between the first column that could be x, and the one that looks most like it. */
static int settle_x(const Table *table, int first, int best, int candidates)
{
    const Column *columns = table->columns;
    Word role = columns[first].role;
    Likeness likeness = rate_as_x(&columns[best]);
    /* "rank,level,xp" is plain, and "wave,enemies,level" is not. */
    if (role == WORD_STAGE)
        return likeness < LEVEL ? first : best == first + 1 ? best : NO_COLUMN;
    if (likeness > COUNTS ||
        (likeness > EVEN && (best == first || role == WORD_ID || role == WORD_XP)))
        return best;
    if (role == WORD_ID)
        return best == first || candidates == 2 ? first : NO_COLUMN;
    if (likeness == STAGE)
        return columns[best].even && !columns[first].even ? best : NO_COLUMN;
    /* "title,cost,damage" has no x. In "120,5" over "230,10" and "450,15", it may come second. */
    if (starts_with_names(table) || (role == WORD_XP && table->y < 0))
        return NO_COLUMN;
    return best == first || columns[first].even ? first : NO_COLUMN;
}

static int choose_x(const Table *table, int numeric)
{
    const Column *columns = table->columns;
    int first = NO_COLUMN, best = NO_COLUMN, candidates = table->y >= 0;
    for (int i = 0; i < table->width; i++) {
        if (!columns[i].numeric || i == table->y || (!columns[i].varies && numeric > 2))
            continue;
        candidates++;
        first = first == NO_COLUMN ? i : first;
        best = best == NO_COLUMN || rate_as_x(&columns[i]) > rate_as_x(&columns[best]) ? i : best;
    }
    return first == NO_COLUMN ? NO_COLUMN : settle_x(table, first, best, candidates);
}

static int rate_as_y(const Table *table, int index, int numeric)
{
    const Column *column = &table->columns[index];
    if (!column->numeric || index == table->x || column->role == WORD_ID)
        return 0;
    if (numeric > 2 && (!column->varies || rate_as_x(column) > COUNTS))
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
    int numeric = 0;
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
    if (table->x >= 0 && count_called(table, table->columns[table->x].heading, NULL) > 1)
        table_say(table, "warning", NULL,
                  "several columns are called %s, and only columns %d and %d are fitted; if the "
                  "table goes on beside them, move that part under the first",
                  x, table->x + 1, table->y + 1);
    if (!(flags->x && flags->y) && (table->width > 2 || table->x != 0))
        table_say(table, "note", NULL, "took x from %s and y from %s%s", x,
                  table->columns[table->y].name, numeric > 2 ? "; --y chooses another" : "");
    return true;
}
