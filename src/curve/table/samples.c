#include "curve/table/samples.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "curve/points.h"
#include "curve/table/rows.h"
#include "curve/table/suspects.h"

enum { MOST_ERRORS_LISTED = 3 };

/* Beyond these, squares and differences would overflow or vanish. */
static const double largest_value = 1e100;
static const double smallest_value = 1e-100;

static bool in_range(double value)
{
    return value == 0 || (fabs(value) >= smallest_value && fabs(value) <= largest_value);
}

/* Lists each row whose x or y is no number, before any doubt about commas can hide it. */
static bool check_cells(const ColumnFormat *formats, const Samples *samples, Problems *problems)
{
    const Table *table = formats[0].table;
    int errors = 0;
    for (int row = 0; row < table->count; row++) {
        bool x_fits = formats[0].column == ROW_NUMBERS ||
                      format_fits(&formats[0], table_cell(table, row, formats[0].column));
        const ColumnFormat *format = &formats[x_fits];
        const char *cell = table_cell(table, row, format->column);
        const char *name = x_fits ? samples->y_name : samples->x_name;
        if (format_fits(format, cell) || ++errors > MOST_ERRORS_LISTED)
            continue;
        if (!*cell)
            problems_error(problems, table_place(table, row),
                           "%s is missing; each row needs two numbers, x and y", name);
        else if (table->header != NO_HEADER &&
                 text_same(cell, table_heading(table, format->column)))
            problems_error(problems, table_place(table, row),
                           "a second table starts here; give each table a file of its own");
        else
            problems_error(problems, table_place(table, row),
                           "%s is \"%s\", which is not a number like the others; write the "
                           "whole column as plain numbers, such as 1250.5, or start the row with # "
                           "to leave it out",
                           name, excerpt(cell).text);
    }
    if (errors > MOST_ERRORS_LISTED)
        columns_offer(table, "more rows have such faults, so x or y may be the wrong column",
                      problems);
    return errors == 0;
}

/* Fills in one coordinate of every point. */
static bool read_column(ColumnFormat *format, const Reading *reading, const char *decimal,
                        Problems *problems)
{
    const Table *table = format->table;
    bool is_x = format->column == reading->choice.x;
    if (decimal)
        format->decimal = text_same(decimal, "comma") ? DECIMAL_COMMA : DECIMAL_POINT;
    else if (!format_settle_decimal(format, reading->order,
                                    is_x ? reading->choice.y : reading->choice.x, problems))
        return false;
    if (*format->unit)
        problems_note(problems, (Place){table->sheet->source, 0},
                      "%s is written as \"%s\", and only the number is read",
                      column_name(table, format->column).text, format->unit);
    for (int row = 0; row < table->count; row++) {
        const char *cell = table_cell(table, row, format->column);
        double value = format_value(format, cell);
        if (!in_range(value)) {
            problems_error(problems, table_place(table, row),
                           isnan(value)
                               ? "%s does not have the decimal mark of the rest; write "
                                 "every number alike, and see that --decimal agrees"
                               : "%s is out of range; use 0, or sizes from 1e-100 to 1e100",
                           cell);
            return false;
        }
        *(is_x ? &reading->points[row].x : &reading->points[row].y) = value;
    }
    return true;
}

/* The indices of the points by rising x, with equals in the order of the file. */
static int *order_by_x(const Point *points, int count)
{
    Point *keys = memory_new((size_t)count, sizeof(Point));
    int *order = memory_new((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++)
        keys[i] = (Point){points[i].x, i};
    points_sort(keys, count);
    for (int i = 0; i < count; i++)
        order[i] = (int)keys[i].y;
    free(keys);
    return order;
}

static bool read_points(Samples *samples, ColumnFormat *formats, Choice choice,
                        const TableRequest *request, Problems *problems)
{
    const Table *table = formats[0].table;
    samples->points = memory_new((size_t)table->count, sizeof(Point));
    Reading reading = {table, choice, samples->points, NULL};
    for (int row = 0; row < table->count; row++)
        samples->points[row].x = row + 1;
    if (choice.x != ROW_NUMBERS && !read_column(&formats[0], &reading, request->decimal, problems))
        return false;

    int *order = order_by_x(samples->points, table->count);
    reading.order = order;
    bool ok = read_column(&formats[1], &reading, request->decimal, problems) &&
              check_for_one_curve(&reading, request->x && request->y, problems);
    if (ok && !request->keep_placeholders)
        strike_placeholders(&reading, problems);
    free(order);
    for (int row = 0; ok && row < table->count; row++)
        if (!isnan(samples->points[row].y))
            samples->points[samples->count++] = samples->points[row];
    return ok;
}

static void take_name(char *name, size_t size, const Table *table, int column)
{
    if (column == ROW_NUMBERS)
        text_copy(name, size, "row");
    else if (*table_heading(table, column))
        text_copy(name, size, table_heading(table, column));
}

static bool read_table(Samples *samples, Table *table, const TableRequest *request,
                       Problems *problems)
{
    for (int i = 0; i < request->where_count; i++)
        if (!table_keep_where(table, request->where[i], problems))
            return false;
    Choice choice;
    if (!choose_columns(&choice, table, request, problems))
        return false;
    take_name(samples->x_name, sizeof samples->x_name, table, choice.x);
    take_name(samples->y_name, sizeof samples->y_name, table, choice.y);

    ColumnFormat formats[] = {format_of_column(table, choice.x), format_of_column(table, choice.y)};
    table_trim_to_data(table, &formats[0], &formats[1], problems);
    if (table->count == 0) {
        columns_offer(table, "no row has a number for both x and y", problems);
        return false;
    }
    return table_check_widths(table, choice.x, choice.y, problems) &&
           check_cells(formats, samples, problems) &&
           read_points(samples, formats, choice, request, problems);
}

/* What was chosen on the way to a refusal would only bury it. */
static void keep_only_errors(Problems *problems, int from)
{
    int kept = from;
    for (int i = from; i < problems->count; i++) {
        if (problems->items[i].is_error)
            problems->items[kept++] = problems->items[i];
        else
            free(problems->items[i].text);
    }
    problems->count = kept;
}

bool samples_read(Samples *samples, const Buffer *bytes, const char *source,
                  const TableRequest *request, Problems *problems)
{
    *samples = (Samples){.x_name = "x", .y_name = "y"};
    Encoding encoding;
    char *text = encoding_decode(bytes, source, &encoding, problems);
    if (!text)
        return false;
    int problems_before = problems->count;
    Sheet sheet;
    Table table = {0};
    bool ok = sheet_read(&sheet, text, source, problems);
    free(text);
    ok = ok && table_find(&table, &sheet, problems) &&
         read_table(samples, &table, request, problems);
    if (!ok)
        keep_only_errors(problems, problems_before);
    table_free(&table);
    sheet_free(&sheet);
    return ok;
}

bool samples_take_differences(Samples *samples, const char *source, Problems *problems)
{
    Point *points = samples->points;
    points_sort(points, samples->count);
    for (int i = 1; i < samples->count; i++) {
        double run = points[i].x - points[i - 1].x;
        if (run == 0) {
            problems_error(problems, (Place){source, 0},
                           "%s %s comes twice, so there is no difference to take; give it once",
                           samples->x_name, number_exact(points[i].x).text);
            return false;
        }
        double slope = (points[i].y - points[i - 1].y) / run;
        if (!in_range(slope)) {
            problems_error(problems, (Place){source, 0},
                           "the difference at %s %s is out of range; use units that keep its size "
                           "from 1e-100 to 1e100",
                           samples->x_name, number_exact(points[i].x).text);
            return false;
        }
        points[i - 1] = (Point){points[i].x, slope};
    }
    samples->count -= samples->count > 0;
    return true;
}

void samples_free(Samples *samples)
{
    free(samples->points);
    *samples = (Samples){0};
}
