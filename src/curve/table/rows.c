/* Telling the rows of one curve from those around them, once x and y are chosen. */
#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "curve/table/table.h"

enum { FEWEST_IN_A_CURVE = 3 };

/* "cap" or "Sum of 12", and not "l2", "1O", "NaN" or "#REF!". */
static bool is_words(const char *cell)
{
    int letters = 0;
    for (const char *rest = cell; *rest;)
        letters += utf8proc_category((utf8proc_int32_t)text_next(&rest)) <= UTF8PROC_CATEGORY_LO;
    return letters > (strpbrk(cell, "0123456789") ? 2 : 1) && !word_is(cell, WORD_FAILURE);
}

/* A row that looks like a slip of the keys counts as data, so that it is refused. */
static bool is_data(const Table *table, const Row *row, bool at_foot)
{
    int key = table->x == ROW_NUMBERS ? table->y : table->x;
    const char *x = table_cell(table, row, key), *y = table_cell(table, row, table->y);
    for (int i = 0; at_foot && i < min_int(key, table->y); i++)
        if (word_is(table_cell(table, row, i), WORD_TOTAL))
            return false;
    if (row->line <= table->top_line || means_no_value(y))
        return false;
    if (is_number_in(x, table->columns[key].unit))
        return true;
    bool has_y = key == table->y || is_number_in(y, table->columns[table->y].unit);
    return has_y && (*x ? !is_words(x) : !at_foot && !table->header.width);
}

static void note_left_out(const Table *table, const Row *row, int count, const char *side)
{
    if (count == 0)
        return;
    char cells[128] = "", more[40] = "";
    for (int i = 0; i < row->width; i++)
        if (*table_cell(table, row, i))
            TEXT_ADD(cells, "%s%s", *cells ? ", " : "", table_cell(table, row, i));
    if (count > 1)
        TEXT_SET(more, " and %d more row%s", count - 1, plural(count - 1));
    table_say(table, "note", row, "left out \"%s\"%s, %s the data", excerpt(cells).text, more,
              side);
}

/* A comma or a space inside a value, as in 1,400, pushes the cells after it along. */
static bool is_out_of_line(const Table *table, const Row *row)
{
    const Row *model = table->header.width ? &table->header : &table->first_data;
    int next = max_int(table->x, table->y) + 1;
    const char *cell = table_cell(table, row, next);
    /* Between spaces, an empty cell also pulls them back. A remark does neither. */
    if (table->separator == ' ')
        return row->width != model->width &&
               (is_number(cell) || is_number(table_cell(table, &table->first_data, next)));
    if (table->separator != ',' || !isdigit((unsigned char)*cell))
        return false;
    for (int i = row->width - 1; row->width > model->width && !*table_cell(table, model, i); i--)
        if (*table_cell(table, row, i))
            return true;
    /* An empty column of notes can take the 400, and leave the row no wider than the header. */
    return row > table->rows && strlen(cell) == 3 && is_number(cell) &&
           (row->width > row[-1].width || !*table_cell(table, row - 1, next)) &&
           strlen(table_cell(table, row, next - 1)) < strlen(table_cell(table, row - 1, next - 1));
}

static bool could_be_one_number(const char *head, const char *tail)
{
    size_t end = strlen(head), start = end;
    while (start > 0 && strchr("0123456789.,", head[start - 1]))
        start--;
    return end > start && end - start <= 3 && strspn(head + start, "0123456789") == end - start &&
           strspn(tail, "0123456789") == 3;
}

/* Refuses a column that has no heading of its own, and could be the 400 of 1,400 in every row. */
static bool check_not_tails(const Table *table, int column, bool has_title)
{
    if (column < 1 || (*table_cell(table, &table->header, column) && !table->header.by_one_space))
        return true;
    const Column *head = &table->columns[column - 1];
    /* "1,120" over "2,230" is a plain table, unless it has one heading, or a y such as 050. */
    bool is_plain = column == table->y && column == table->x + 1 && !has_title &&
                    (head->always_even || head->role == WORD_LEVEL || head->role == WORD_STAGE);
    const Row *split = NULL;
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        const char *tail = table_cell(table, row, column);
        if (*tail && !((table->separator == ',' || row->by_one_space) &&
                       could_be_one_number(table_cell(table, row, column - 1), tail)))
            return true;
        split = *tail && !split ? row : split;
        is_plain &= *tail != '0';
    }
    return !split || is_plain ||
           table_refuse(table, split,
                        "\"%s%c%s\" may be one number or two; write numbers with no mark between "
                        "thousands or, if these are two, name every column in a header, with "
                        "commas or tabs between cells",
                        excerpt(table_cell(table, split, column - 1)).text, table->separator,
                        excerpt(table_cell(table, split, column)).text);
}

bool table_keep_data_rows(Table *table)
{
    int first = 0, end = table->count;
    while (first < end && !is_data(table, &table->rows[first], false))
        first++;
    while (end > first && !is_data(table, &table->rows[end - 1], true))
        end--;
    note_left_out(table, table->rows, first, "above");
    note_left_out(table, table->rows + end, table->count - end, "below");
    table->count = end - first;
    memmove(table->rows, table->rows + first, (size_t)table->count * sizeof(Row));
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        if (is_out_of_line(table, row))
            return table_refuse(
                table, row,
                "this row has %d values, so x and y are unclear; quote a value that "
                "holds the separator, as in \"1%c400\", and name every column in a header",
                row->width, table->separator);
    }
    for (int i = 0; i < 4; i++)
        if (!check_not_tails(table, (i < 2 ? table->y : table->x) + i % 2,
                             first > 0 && !table->header.width))
            return false;
    return table->count > 0 || table_ask_for_columns(table, "no row has a number for both x and y");
}

/* One repeat may be a slip, and neighbours in a table of only x and y may be measurements. */
bool table_check_one_curve(const Table *table)
{
    const Row *row = NULL;
    int signs = 0; /* of another curve */
    for (const Row *each = table->rows; each + 1 < table->rows + table->count; each++) {
        bool repeats = each[0].point.x == each[1].point.x && each[0].point.y != each[1].point.y;
        row = repeats && !row ? each : row;
        signs += repeats && (table->width > 2 || each[1].line > each[0].line + 1);
    }
    if (!row)
        return true;
    const char *x = table->columns[table->x].name;
    if (signs > 1 && !(table->flags->x && table->flags->y))
        return table_refuse(
            table, row + 1,
            "%s is %s here as on line %d, so there may be several curves; take one with --where "
            "COLUMN=VALUE, give each a file of its own, or give both --x and --y to fit all as one",
            x, number_exact(row->point.x).text, row->line);
    table_say(table, "warning", row + 1,
              "%s is %s here as on line %d, so there may be several curves; all are fitted as one",
              x, number_exact(row->point.x).text, row->line);
    return true;
}

/* 9999 and longer, and the largest of each size of integer. */
static bool is_all_nines_or_ones(double y)
{
    return y >= 9999 && (y + 1 == pow(10, round(log10(y))) || y + 1 == exp2(round(log2(y))));
}

void table_drop_placeholders(Table *table)
{
    const Row *rows = table->rows;
    int end = table->count;
    double last = rows[end - 1].point.y;
    while (end > 0 && rows[end - 1].point.y == last)
        end--;
    if (end < FEWEST_IN_A_CURVE)
        return;
    double before = rows[end - 1].point.y, highest = 0, lowest = 0, sum = 0;
    for (int i = 0; i < end; i++) {
        highest = fmax(highest, rows[i].point.y);
        lowest = fmin(lowest, rows[i].point.y);
        sum += rows[i].point.y;
    }
    bool rises = lowest == 0 && before > rows[0].point.y && before >= highest / 2;
    bool leaps = last > 1.5 * before * fmax(1, before / rows[end - 2].point.y);
    /* A spreadsheet's unlabelled SUM of y, beside its SUM of the levels. */
    bool is_total =
        last == sum && rows[end].point.x == (rows[0].point.x + rows[end - 1].point.x) * end / 2;
    if (!is_total && !(rises && (last == 0 || last == -1 || (leaps && is_all_nines_or_ones(last)))))
        return;
    table_say(table, "warning", &rows[end],
              "%s %s x = %s looks like a %s, and is left out; --keep-placeholders fits it too",
              table_cell(table, &rows[end], table->y), end + 1 < table->count ? "from" : "at",
              number_exact(rows[end].point.x).text, is_total ? "total" : "placeholder");
    table->count = end;
}
