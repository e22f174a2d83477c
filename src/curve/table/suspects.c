#include "curve/table/suspects.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "curve/table/numeral.h"
#include "curve/table/words.h"

enum { FEWEST_IN_A_CURVE = 3, MOST_PLACEHOLDERS_NAMED = 3 };

static Point nth(const Reading *reading, int rank)
{
    return reading->points[reading->order[rank]];
}

/* The rank of the first point whose x the next shares, with another y; or -1. */
static int first_clash(const Reading *reading)
{
    for (int rank = 0; rank + 1 < reading->table->count; rank++)
        if (nth(reading, rank).x == nth(reading, rank + 1).x &&
            nth(reading, rank).y != nth(reading, rank + 1).y)
            return rank;
    return -1;
}

/* Of the columns that tell two rows apart, the one whose value most other rows share. */
static int find_curve_column(const Reading *reading, int row, int other_row)
{
    const Table *table = reading->table;
    int best = NO_COLUMN;
    int most = FEWEST_IN_A_CURVE - 1;
    for (int column = 0; column < table->sheet->width; column++) {
        const char *value = table_cell(table, row, column);
        if (column == reading->choice.x || column == reading->choice.y || !*value ||
            strcmp(value, table_cell(table, other_row, column)) == 0)
            continue;
        int sharing = 0;
        for (int i = 0; i < table->count; i++)
            sharing += strcmp(value, table_cell(table, i, column)) == 0;
        if (sharing >= FEWEST_IN_A_CURVE &&
            heading_role(table_heading(table, column)) == ROLE_CURVE)
            return column;
        if (sharing > most) {
            most = sharing;
            best = column;
        }
    }
    return best;
}

/* The row at which x goes back to its first value after a rise, or 0. */
static int find_restart(const Reading *reading)
{
    const Point *points = reading->points;
    int row = 1;
    while (row < reading->table->count && points[row].x > points[row - 1].x)
        row++;
    bool restarts = row + 1 < reading->table->count && points[row].x == points[0].x;
    return restarts && row >= FEWEST_IN_A_CURVE ? row : 0;
}

bool check_for_one_curve(const Reading *reading, bool columns_were_given, Problems *problems)
{
    const Table *table = reading->table;
    int clash = first_clash(reading);
    if (clash < 0)
        return true;
    int row = reading->order[clash];
    int column = find_curve_column(reading, row, reading->order[clash + 1]);
    int restart = find_restart(reading);
    if (column == NO_COLUMN && !restart)
        return true;

    ColumnName x = column_name(table, reading->choice.x);
    char *fault =
        column == NO_COLUMN
            ? format_new("%s starts again on line %d, so there seem to be several curves", x.text,
                         table_place(table, restart).line)
            : format_new("%s repeats for each value of %s, so there seem to be several curves, "
                         "such as --where %s=%s",
                         x.text, column_name(table, column).text, column_word(table, column).text,
                         excerpt(table_cell(table, row, column)).text);
    /* Rows of level, minutes and player are measurements, and are meant to be fitted together. */
    bool named = column != NO_COLUMN && heading_role(table_heading(table, column)) == ROLE_CURVE;
    bool together = columns_were_given || (reading->choice.leading && !named);
    if (together)
        problems_warn(problems, (Place){table->sheet->source, 0}, "%s; all are fitted as one",
                      fault);
    else
        columns_offer(table, fault, problems);
    free(fault);
    return together;
}

/* 9999 and longer, and the largest of each size of integer. */
static bool is_largest_of_its_kind(double value)
{
    return value >= 9999 &&
           (value + 1 == pow(10, round(log10(value))) || value == 0x7fff || value == 0xffff ||
            value == 0x7fffffff || value == 0xffffffff || value == 0x1p63 || value == 0x1p64);
}

static bool is_stock_value(double value)
{
    return value == 0 || value == -1 || is_largest_of_its_kind(fabs(value));
}

/* How the points that are not under suspicion run. */
typedef struct {
    int count;
    int last_rank;
    double first;
    double last;
    double highest;
    bool dips;
    bool negative;
} Trend;

static Trend trend_of(const Reading *reading, int end)
{
    Trend trend = {0};
    for (int rank = 0; rank < end; rank++) {
        double y = nth(reading, rank).y;
        if (is_stock_value(y))
            continue;
        trend.first = trend.count++ == 0 ? y : trend.first;
        trend.dips |= y < trend.last;
        trend.negative |= y < 0;
        trend.highest = fmax(trend.highest, y);
        trend.last = y;
        trend.last_rank = rank;
    }
    return trend;
}

/* `before` is the last sound point, and `growth` its ratio to the one before it. */
static bool is_placeholder(const Trend *trend, Point point, int rank, Point before, double growth)
{
    bool at_end = rank > trend->last_rank;
    if (before.y == 0)
        return point.y < 0 && is_stock_value(point.y) && trend->first >= 10;
    if (point.y <= 0)
        return is_stock_value(point.y) && trend->last > trend->first &&
               (at_end ? trend->last >= trend->highest / 2 : !trend->dips && before.y >= 10);
    double expected = before.y * pow(fmax(growth, 1), point.x - before.x);
    bool stock_level =
        (point.x == 99 || point.x == 999 || point.x == 9999) && point.x > 3 * before.x;
    if (is_stock_value(point.y))
        return point.y > 1.5 * fmax(stock_level ? 0 : expected, trend->highest);
    return at_end && point.y > 100 * fmax(expected, trend->highest) &&
           point.y == number_rounded(point.y, 1);
}

void strike_placeholders(const Reading *reading, Problems *problems)
{
    const Table *table = reading->table;
    Trend trend = trend_of(reading, table->count - 1);
    Point final = nth(reading, table->count - 1);
    if (trend.count < FEWEST_IN_A_CURVE || trend.negative || first_clash(reading) >= 0)
        return;
    if (!is_stock_value(final.y) && final.y <= 100 * trend.highest)
        trend = trend_of(reading, table->count);

    Point before = {0, 0};
    double growth = 1;
    int struck = 0;
    for (int rank = 0; rank < table->count; rank++) {
        int row = reading->order[rank];
        Point point = reading->points[row];
        if (is_placeholder(&trend, point, rank, before, growth)) {
            reading->points[row].y = NAN;
            if (++struck <= MOST_PLACEHOLDERS_NAMED)
                problems_warn(problems, table_place(table, row),
                              "%s at x = %s looks like a placeholder, and is left out; "
                              "--keep-placeholders fits it too",
                              table_cell(table, row, reading->choice.y),
                              number_exact(point.x).text);
        } else if (point.y > 0 && point.x != before.x) {
            growth = before.y > 0 ? pow(point.y / before.y, 1 / (point.x - before.x)) : 1;
            before = point;
        }
    }
    if (struck > MOST_PLACEHOLDERS_NAMED)
        problems_warn(problems, (Place){table->sheet->source, 0},
                      "%d placeholders are left out in all", struck);
}
