#include "canvas/chart.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

void chart_name(Chart *chart, const char *title, const char *x_label, const char *y_label)
{
    TEXT_SET(chart->title, "%s", title);
    TEXT_SET(chart->x_label, "%s", x_label);
    TEXT_SET(chart->y_label, "%s", y_label);
}

Series *chart_add(Chart *chart, const char *label, SeriesKind kind, Ink ink, uint32_t marker)
{
    assert(chart->series_count < CHART_MOST_SERIES);
    Series *series = &chart->series[chart->series_count++];
    *series = (Series){.kind = kind, .ink = ink, .marker = marker};
    TEXT_SET(series->label, "%s", label);
    return series;
}

void series_add(Series *series, double x, double y)
{
    if (!isfinite(x) || !isfinite(y))
        return;
    series->points =
        memory_reserve(series->points, &series->capacity, series->count + 1, sizeof(Point));
    series->points[series->count++] = (Point){x, y};
}

Ink chart_ink(int index)
{
    static const Ink inks[] = {INK_BLUE,   INK_RED, INK_GREEN, INK_PURPLE,
                               INK_YELLOW, INK_SKY, INK_BROWN};
    return inks[index % COUNT_OF(inks)];
}

static Axis span_points(const Chart *chart, bool vertical, int ticks)
{
    Axis axis = {vertical ? 0 : INFINITY, vertical ? 0 : -INFINITY, 1};
    for (int i = 0; i < chart->series_count; i++) {
        for (int j = 0; j < chart->series[i].count; j++) {
            Point point = chart->series[i].points[j];
            axis.low = fmin(axis.low, vertical ? point.y : point.x);
            axis.high = fmax(axis.high, vertical ? point.y : point.x);
        }
    }
    double reach = vertical ? chart->y_reach : chart->x_reach;
    if (isinf(axis.low))
        axis.low = 0;
    if (reach > 0)
        axis.high = fmax(axis.high, reach);
    if (!(axis.high > axis.low))
        axis.high = axis.low + fmax(1, fabs(axis.low));
    axis.step = number_round_step((axis.high - axis.low) / max_int(1, ticks));
    if (vertical ? chart->whole_y : chart->whole_x)
        axis.step = fmax(1, axis.step);
    return axis;
}

Axis chart_x_axis(const Chart *chart, int ticks)
{
    return span_points(chart, false, ticks);
}

Axis chart_y_axis(const Chart *chart, int ticks)
{
    return span_points(chart, true, ticks);
}

double axis_share(Axis axis, double value)
{
    return (value - axis.low) / (axis.high - axis.low);
}

static double first_tick(Axis axis)
{
    return ceil(axis.low / axis.step - 1e-9);
}

int axis_tick_count(Axis axis)
{
    double count = floor(axis.high / axis.step + 1e-9) - first_tick(axis) + 1;
    return count >= 0 && count <= 1000 ? (int)count : 0;
}

double axis_tick(Axis axis, int index)
{
    return (first_tick(axis) + index) * axis.step;
}

void chart_free(Chart *chart)
{
    for (int i = 0; i < chart->series_count; i++)
        free(chart->series[i].points);
    *chart = (Chart){0};
}
