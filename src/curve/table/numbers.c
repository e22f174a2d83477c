/* The cells of x and y as numbers, with one meaning for the commas and points of each column. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "curve/points.h"
#include "curve/table/table.h"

enum { MOST_ERRORS_LISTED = 3 };

static const char *const mark_names[] = {"point", "comma"};

/* Lists each row whose x or y is no number, before any doubt about commas can hide it. */
static bool check_cells(const Table *table)
{
    int errors = 0;
    for (int i = 0; i < 2 * table->count && errors <= MOST_ERRORS_LISTED; i++) {
        const Row *row = &table->rows[i / 2];
        int column = i % 2 ? table->y : table->x;
        if (column < 0 || is_number_in(table_cell(table, row, column), table->columns[column].unit))
            continue;
        const char *cell = table_cell(table, row, column);
        const char *heading = table->columns[column].heading;
        const char *name = *heading ? heading : i % 2 ? "y" : "x";
        i |= 1; /* one message a row */
        if (++errors > MOST_ERRORS_LISTED)
            table_ask_for_columns(table,
                                  "more rows have such faults, so x or y may be the wrong column");
        else if (!*cell)
            table_say(table, "error", row, "%s is missing; each row needs two numbers, x and y",
                      excerpt(name).text);
        else if (text_same(cell, heading))
            table_say(table, "error", row,
                      "a second table starts here; give each table a file of its own");
        else
            table_say(table, "error", row,
                      "%s is \"%s\", which is not a number like the others; write the whole "
                      "column as plain numbers, such as 1250.5, or start the row with # to "
                      "leave it out",
                      excerpt(name).text, excerpt(cell).text);
    }
    return errors == 0;
}

/* What a column shows about its cells such as 1,400, which are "in doubt". */
typedef struct {
    const Row *in_doubt;
    const Row *proof[2]; /* by DecimalMark: a row that can only be read that way */
    bool grouped;        /* some cell surely has a mark between thousands */
    bool near[2];        /* the cell beside one in doubt is nearer to its fraction; its thousands */
    bool rises, falls;   /* if those in doubt are fractions */
} Evidence;

static Evidence gather_evidence(const Table *table, int column)
{
    Evidence seen = {0};
    double before = 0;
    bool before_in_doubt = false;
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        const char *cell = table_cell(table, row, column);
        Numeral numeral = numeral_read(cell);
        for (int mark = 0; mark < 2; mark++) {
            seen.proof[mark] = isnan(numeral.value[!mark]) ? row : seen.proof[mark];
            seen.grouped |= seen.proof[mark] == row && !*numeral.unit && strchr(cell, ",."[mark]);
        }
        bool in_doubt = fabs(numeral.value[0] - numeral.value[1]) > 0;
        double size = fmin(fabs(numeral.value[0]), fabs(numeral.value[1]));
        seen.in_doubt = in_doubt && !seen.in_doubt ? row : seen.in_doubt;
        if (size > 0 && before > 0 && in_doubt != before_in_doubt)
            seen.near[(in_doubt ? before / size : size / before) > sqrt(1000)] = true;
        seen.rises |= before > 0 && size > before;
        seen.falls |= size > 0 && size < before;
        before = size;
        before_in_doubt = in_doubt;
    }
    return seen;
}

static bool settle_decimal(const Table *table, int column, DecimalMark *mark)
{
    Evidence seen = gather_evidence(table, column);
    /* 0.5 beside 1,5 is only untidy, but 2,19 beside 1,400,000 has lost a digit. */
    if (seen.grouped && seen.proof[0] && seen.proof[1])
        return table_refuse(
            table, seen.proof[1],
            "%s and, on line %d, %s use commas and points in two ways; write them alike",
            table_cell(table, seen.proof[1], column), seen.proof[0]->line,
            table_cell(table, seen.proof[0], column));
    if (!seen.in_doubt)
        return true;
    const char *cell = table_cell(table, seen.in_doubt, column);
    Numeral numeral = numeral_read(cell);
    DecimalMark fraction = fabs(numeral.value[0]) > fabs(numeral.value[1]);
    bool thousands = seen.proof[!fraction] || (seen.near[1] && seen.rises && seen.falls);
    bool refused = thousands ? seen.proof[fraction] || (seen.near[0] && !seen.grouped)
                             : fraction == DECIMAL_COMMA && !seen.proof[fraction];
    *mark = thousands ? !fraction : fraction;
    bool points_are_plain = !thousands && table->separator == ',' && (seen.near[0] || seen.near[1]);
    if (!refused && (seen.proof[*mark] || points_are_plain))
        return true;
    const Digits values[] = {number_exact(numeral.value[0]), number_exact(numeral.value[1])};
    if (refused)
        return table_refuse(
            table, seen.in_doubt,
            "%s is ambiguous, as the %s may mark thousands; write %s or %s, or give "
            "--decimal %s for the first and --decimal %s for the second",
            cell, mark_names[fraction], values[!fraction].text, values[fraction].text,
            mark_names[!fraction], mark_names[fraction]);
    table_say(table, thousands ? "note" : "warning", seen.in_doubt,
              "%s is ambiguous, and was read as %s; --decimal %s reads it as %s", cell,
              values[*mark].text, mark_names[!*mark], values[!*mark].text);
    return true;
}

static bool read_column(Table *table, int column)
{
    const char *given = table->flags->decimal;
    DecimalMark mark = !given ? DECIMAL_EITHER : text_same(given, "comma");
    if (!given && !settle_decimal(table, column, &mark))
        return false;
    if (*table->columns[column].unit)
        table_say(table, "note", NULL, "%s is written as \"%s\", and only the number is read",
                  table->columns[column].name, table->columns[column].unit);
    for (Row *row = table->rows; row < table->rows + table->count; row++) {
        double value = numeral_read(table_cell(table, row, column)).value[mark];
        *(column == table->x ? &row->point.x : &row->point.y) = value;
        if (!can_be_fitted(value))
            return table_refuse(table, row,
                                isnan(value)
                                    ? "%s does not have the decimal mark of the rest; write "
                                      "every number alike, and see that --decimal agrees"
                                    : "%s is out of range; use 0, or sizes from 1e-100 to 1e100",
                                table_cell(table, row, column));
    }
    return true;
}

static int compare_by_x(const void *a, const void *b)
{
    const Row *left = a, *right = b;
    int order = compare_doubles(&left->point.x, &right->point.x);
    return order ? order : left->line - right->line;
}

bool table_read_numbers(Table *table)
{
    char *unit = table->columns[table->y].unit;
    bool scales = word_is(unit, WORD_SCALE);
    for (int i = 0; i < table->count; i++) {
        table->rows[i].point.x = i + 1;
        /* Beside 900, the fault is in 1.6K, however many cells are written so. */
        if (scales && is_number_in(table_cell(table, &table->rows[i], table->y), ""))
            *unit = '\0';
    }
    if (!check_cells(table) || (table->x != ROW_NUMBERS && !read_column(table, table->x)))
        return false;
    qsort(table->rows, (size_t)table->count, sizeof(Row), compare_by_x);
    return read_column(table, table->y);
}
