#include "curve/table/samples.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"
#include "curve/points.h"
#include "curve/table/table.h"

/* Turns running totals into the rise for each unit of x, which leaves one point fewer. */
static bool take_differences(Table *table)
{
    table->count--;
    for (Row *row = table->rows; row < table->rows + table->count; row++) {
        double run = row[1].point.x - row->point.x;
        double slope = (row[1].point.y - row->point.y) / run;
        if (!can_be_fitted(slope))
            return table_refuse(
                table, row + 1,
                run == 0 ? "this x comes twice, so there is no difference to take; give it once"
                         : "the difference here is out of range; use units that keep "
                           "its size from 1e-100 to 1e100");
        row->point = (Point){row[1].point.x, slope};
    }
    return true;
}

static bool read_table(Table *table, const char *text)
{
    if (!text || !table_split_cells(table, text) || !table_find_header(table))
        return false;
    table_describe_columns(table);
    for (int i = 0; i < table->flags->where_count; i++) {
        if (!table_keep_where(table, table->flags->where[i]))
            return false;
        table_describe_columns(table);
    }
    if (!table_choose_columns(table) || !table_keep_data_rows(table) ||
        !table_read_numbers(table) || !table_check_one_curve(table))
        return false;
    if (!table->flags->keep_placeholders)
        table_drop_placeholders(table);
    return !table->flags->totals || take_differences(table);
}

static int compare_by_line(const void *a, const void *b)
{
    return ((const Row *)a)->line - ((const Row *)b)->line;
}

static void take_points(Samples *samples, Table *table)
{
    const char *x = table->x == ROW_NUMBERS ? "row" : table->columns[table->x].heading;
    const Column *y = &table->columns[table->y];
    TEXT_SET(samples->x_name, "%s", *x ? x : "x");
    TEXT_SET(samples->y_name, "%s", *y->heading ? y->heading : "y");
    samples->y_is_xp = y->role == WORD_XP;
    if (!table->flags->totals)
        qsort(table->rows, (size_t)table->count, sizeof(Row), compare_by_line);
    samples->points = memory_new((size_t)table->count, sizeof(Point));
    for (; samples->count < table->count; samples->count++)
        samples->points[samples->count] = table->rows[samples->count].point;
}

/* What was chosen on the way to a refusal would only bury it. */
static void keep_only_errors(Problems *problems)
{
    problems_sort(problems);
    while (problems->count > 0 && !problems->items[problems->count - 1].is_error)
        free(problems->items[--problems->count].text);
}

bool samples_read(Samples *samples, const Buffer *bytes, const char *source,
                  const ReadingFlags *flags, Problems *problems)
{
    *samples = (Samples){0};
    Table table = {.source = source, .flags = flags, .problems = problems};
    char *text = encoding_decode(bytes, source, &(Encoding){0}, problems);
    bool ok = read_table(&table, text);
    if (ok)
        take_points(samples, &table);
    else
        keep_only_errors(problems);
    free(text);
    buffer_free(&table.text);
    free(table.cells);
    free(table.rows);
    free(table.columns);
    return ok;
}
