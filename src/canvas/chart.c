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
    APPEND(series->points, series->count, series->capacity, (Point){x, y});
}

double series_height(const Series *series, double x)
{
    if (series->count == 0 || x < series->points[0].x)
        return NAN;
    for (int i = 1; i < series->count; i++) {
        Point from = series->points[i - 1];
        Point to = series->points[i];
        if (to.x > x)
            return series->kind == SERIES_STEPS
                       ? from.y
                       : lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
    }
    return NAN;
}

void tick_names_add(TickNames *names, const char *name)
{
    names->labels =
        memory_reserve(names->labels, &names->capacity, names->count + 1, sizeof(TickLabel));
    text_copy(names->labels[names->count++].text, sizeof names->labels->text, name);
}

static bool is_taken(const uint32_t *markers, int count, uint32_t marker)
{
    while (count > 0 && markers[count - 1] != marker)
        count--;
    return count > 0;
}

uint32_t chart_marker(const Chart *chart, int index)
{
    uint32_t markers[CHART_MOST_SERIES] = {0};
    int named_lines = 0;
    for (int i = 0; i < chart->series_count; i++)
        named_lines += series_is_line(&chart->series[i]) && *chart->series[i].label;
    for (int i = 0; i <= index; i++) {
        const Series *series = &chart->series[i];
        markers[i] = series->marker;
        for (int j = 0; j < i && !*series->label && !series->marker; j++)
            markers[i] = chart->series[j].ink == series->ink ? markers[j] : markers[i];
        if (!*series->label || (!series->marker && named_lines < 2))
            continue;
        uint32_t initial = (uint32_t)*series->label;
        if (!markers[i] && initial >= 'a' && initial <= 'z')
            markers[i] = initial;
        if (is_taken(markers, i, markers[i]) && markers[i] >= 'a' && markers[i] <= 'z')
            markers[i] += (uint32_t)('A' - 'a');
        for (uint32_t spare = 'A'; !markers[i] || is_taken(markers, i, markers[i]); spare++)
            markers[i] = spare;
    }
    return markers[index];
}

Ink chart_ink(int index)
{
    static const Ink inks[] = {INK_BLUE,   INK_RED, INK_GREEN, INK_PURPLE,
                               INK_YELLOW, INK_SKY, INK_BROWN};
    return inks[index % COUNT_OF(inks)];
}

static Axis span_points(const Chart *chart, bool vertical, int ticks)
{
    Axis axis = {.low = vertical ? 0 : INFINITY, .high = vertical ? 0 : -INFINITY};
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

static Axis span_powers_of_ten(const Chart *chart, int ticks)
{
    double low = INFINITY;
    double high = 0;
    for (int i = 0; i < chart->series_count; i++) {
        for (int j = 0; j < chart->series[i].count; j++) {
            double y = chart->series[i].points[j].y;
            low = y > 0 ? fmin(low, y) : low;
            high = fmax(high, y);
        }
    }
    low = isinf(low) ? 1 : pow(10, floor(log10(fmax(low, 1e-300))));
    high = fmax(high, 10 * low);
    double step = ceil((log10(high) - log10(low)) / max_int(1, ticks) - 1e-9);
    return (Axis){low, high, step, .logarithmic = true};
}

static Axis span_names(const TickNames *names, int ticks)
{
    double high = max_int(2, names->count);
    return (Axis){1, high, ceil((high - 1) / max_int(1, ticks)), .names = names};
}

Axis chart_axis(const Chart *chart, bool vertical, int ticks)
{
    const TickNames *names = vertical ? &chart->y_names : &chart->x_names;
    if (names->count > 0)
        return span_names(names, ticks);
    return vertical && chart->log_y ? span_powers_of_ten(chart, ticks)
                                    : span_points(chart, vertical, ticks);
}

double axis_share(Axis axis, double value)
{
    if (axis.logarithmic)
        return (log(fmax(value, axis.low)) - log(axis.low)) / (log(axis.high) - log(axis.low));
    return (value - axis.low) / (axis.high - axis.low);
}

double axis_value(Axis axis, double share)
{
    return axis.logarithmic ? exp(lerp(log(axis.low), log(axis.high), share))
                            : lerp(axis.low, axis.high, share);
}

static double first_tick(Axis axis)
{
    return ceil(axis.low / axis.step - 1e-9);
}

int axis_tick_count(Axis axis)
{
    double count = floor(axis.high / axis.step + 1e-9) - first_tick(axis) + 1;
    if (axis.logarithmic)
        count = floor((log10(axis.high) - log10(axis.low)) / axis.step + 1e-9) + 1;
    else if (axis.names)
        count = floor((axis.names->count - 1) / axis.step) + 1;
    if (axis.most_ticks > 0)
        count = fmin(count, axis.most_ticks);
    return count >= 0 && count <= 1000 ? (int)count : 0;
}

double axis_tick(Axis axis, int index)
{
    if (axis.logarithmic)
        return axis.low * pow(10, index * axis.step);
    return axis.names ? 1 + index * axis.step : (first_tick(axis) + index) * axis.step;
}

TickLabel axis_label(Axis axis, int index)
{
    double tick = axis_tick(axis, index);
    if (axis.names)
        return axis.names->labels[(int)tick - 1];
    TickLabel label;
    TEXT_SET(label.text, "%s", number_exact(tick).text);
    return label;
}

void chart_free(Chart *chart)
{
    for (int i = 0; i < chart->series_count; i++)
        free(chart->series[i].points);
    free(chart->x_names.labels);
    free(chart->y_names.labels);
    *chart = (Chart){0};
}
