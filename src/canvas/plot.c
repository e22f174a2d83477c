#include "canvas/draw.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

static double dot_x(const Plot *plot, double x)
{
    return axis_share(plot->x, x) * (plot->area.width * DOTS_ACROSS - 1) + 0.5;
}

static double dot_y(const Plot *plot, double y)
{
    return (1 - axis_share(plot->y, y)) * (plot->area.height * DOTS_DOWN - 1) + 0.5;
}

int plot_column(const Plot *plot, double x)
{
    return round_int(dot_x(plot, x) / DOTS_ACROSS - 0.5);
}

int plot_row(const Plot *plot, double y)
{
    return round_int(dot_y(plot, y) / DOTS_DOWN - 0.5);
}

static double x_of_column(const Plot *plot, int column)
{
    return lerp(plot->x.low, plot->x.high, (column + 0.5) / plot->area.width);
}

static void draw_area_series(const Plot *plot, const Series *series, uint32_t fill)
{
    for (int column = 0; column < plot->area.width; column++) {
        double y = series_height(series, x_of_column(plot, column));
        int rows = isnan(y) ? 0 : round_int(axis_share(plot->y, y) * plot->area.height);
        draw_fill(area_part(plot->area, column, plot->area.height - rows, 1, rows), series->ink,
                  fill);
    }
}

/* Draws the dots of a column from `top` down to the axis. */
static void shade_column(const Plot *plot, double x, double top, Ink ink)
{
    static const Ink by_height[] = {INK_RED, INK_YELLOW, INK_GREEN};
    for (int y = (int)top; y < plot->area.height * DOTS_DOWN; y++) {
        int third = (2 * (y / DOTS_DOWN) + 1) * COUNT_OF(by_height) / (2 * plot->area.height);
        draw_dot(plot->area, x, y, ink == INK_PLAIN ? by_height[max_int(0, third)] : ink);
    }
}

/* Each column is shaded once, up to the line's height where it first gets there. */
static void shade_series(const Plot *plot, const Series *series)
{
    int x = series->count > 0 ? (int)dot_x(plot, series->points[0].x) : 0;
    for (int i = 0; i < series->count; i++) {
        Point from = series->points[max_int(0, i - 1)];
        Point to = series->points[i];
        for (int end = (int)dot_x(plot, to.x); x <= end; x++)
            shade_column(plot, x, dot_y(plot, x == end ? to.y : from.y), series->ink);
    }
}

static Ink ink_at(const Chart *chart, const Series *series, double x)
{
    for (int i = 0; series->ink == INK_PLAIN && i < chart->band_count; i++)
        if (x >= chart->bands[i].from && x <= chart->bands[i].to)
            return chart->bands[i].ink;
    return series->ink;
}

static void draw_line_series(const Plot *plot, const Chart *chart, const Series *series)
{
    for (int i = 0; i < series->count; i++) {
        Point from = series->points[max_int(0, i - 1)];
        Point to = series->points[i];
        Ink ink = ink_at(chart, series, to.x);
        double x = dot_x(plot, to.x);
        double y = dot_y(plot, to.y);
        double corner = series->kind == SERIES_STEPS ? dot_y(plot, from.y) : y;
        draw_dot_line(plot->area, dot_x(plot, from.x), dot_y(plot, from.y), x, corner, ink);
        draw_dot_line(plot->area, x, corner, x, y, ink);
    }
}

/* Tags a line near its middle, moving along it until no other tag is in the way. */
static void draw_line_marker(const Plot *plot, const Series *series, int index, uint32_t marker)
{
    if (!marker || series->count == 0)
        return;
    for (int shift = 0; shift < 8; shift++) {
        int along = series->count * (3 + (index * 3 + shift) % 8) / 12;
        Point point = series->points[along];
        int x = plot_column(plot, point.x);
        int y = plot_row(plot, point.y);
        const Cell *cell = area_cell(plot->area, x, y);
        if (cell && !(cell->style & BOLD)) {
            draw_glyph(plot->area, x, y, series->ink | BOLD, marker);
            return;
        }
    }
}

static void draw_series(const Plot *plot, const Chart *chart)
{
    for (int i = 0; i < chart->series_count; i++) {
        const Series *series = &chart->series[i];
        if (series->kind == SERIES_AREA)
            draw_area_series(plot, series, chart_marker(chart, i));
        else if (series->filled)
            shade_series(plot, series);
        else if (series->kind != SERIES_POINTS)
            draw_line_series(plot, chart, series);
    }
    for (int i = 0; i < chart->series_count; i++) {
        const Series *series = &chart->series[i];
        uint32_t marker = chart_marker(chart, i);
        if (series_is_line(series))
            draw_line_marker(plot, series, i, marker);
        for (int j = 0; series->kind == SERIES_POINTS && j < series->count; j++)
            draw_glyph(plot->area, plot_column(plot, series->points[j].x),
                       plot_row(plot, series->points[j].y), series->ink | BOLD, marker);
    }
}

static void draw_bands(const Plot *plot, const Chart *chart)
{
    for (int i = 0; i < chart->band_count; i++) {
        const Band *band = &chart->bands[i];
        if (band->to <= plot->x.low || band->from >= plot->x.high)
            continue;
        int left = plot_column(plot, fmax(band->from, plot->x.low));
        int right = plot_column(plot, fmin(band->to, plot->x.high));
        if (left > 0)
            draw_fill(area_part(plot->area, left, 0, 1, plot->area.height), INK_DIM, U'┊');
        /* The name goes at the top or the foot, whichever the first series is farther from. */
        double middle = x_of_column(plot, (left + right) / 2);
        bool high = axis_share(plot->y, series_height(&chart->series[0], middle)) > 0.7;
        draw_text(
            area_part(plot->area, left + 1, high ? plot->area.height - 1 : 0, right - left, 1), 0,
            0, band->ink | BOLD, band->label);
    }
}

static int widest_tick(Axis axis)
{
    int width = 1;
    for (int i = 0; i < axis_tick_count(axis); i++)
        width = max_int(width, text_width(axis_label(axis, i).text));
    return width;
}

static void draw_y_axis(Area margin, const Plot *plot)
{
    Area line = area_take_right(&margin, 1);
    draw_fill(line, INK_DIM, U'│');
    for (int i = 0; i < axis_tick_count(plot->y); i++) {
        int row = plot_row(plot, axis_tick(plot->y, i));
        draw_clear(area_part(margin, 0, row, margin.width, 1));
        draw_right(margin, row, INK_DIM, axis_label(plot->y, i).text);
        draw_glyph(line, 0, row, INK_DIM, U'┤');
    }
}

static void draw_x_axis(Area margin, const Plot *plot)
{
    int left = plot->area.left - margin.left;
    Area labels = area_take_bottom(&margin, 1);
    draw_fill(area_part(margin, left, 0, margin.width, 1), INK_DIM, U'─');
    draw_glyph(margin, left - 1, 0, INK_DIM, U'╰');
    int free_from = 0;
    for (int i = 0; i < axis_tick_count(plot->x); i++) {
        TickLabel label = axis_label(plot->x, i);
        int width = text_width(label.text);
        int column = left + plot_column(plot, axis_tick(plot->x, i));
        int start = clamp_int(column - width / 2, 0, margin.width - width);
        draw_glyph(margin, column, 0, INK_DIM, U'┬');
        if (start >= free_from)
            free_from = draw_text(labels, start, 0, INK_DIM, label.text) + 1;
    }
}

/* How many cells lie between two ticks, when the axis runs over `cells` of `dots` each. */
static double tick_spacing(Axis axis, int cells, int dots)
{
    double share = axis_share(axis, axis_tick(axis, 1)) - axis_share(axis, axis_tick(axis, 0));
    return share * (cells - 1.0 / dots);
}

/*
 * Lengthens the axis until its ticks are a whole number of cells apart, and so evenly spaced.
 * It takes fewer ticks where more would leave much of the plot empty, or crowd their labels.
 */
static Axis even_axis(const Chart *chart, bool vertical, int cells, int most_ticks)
{
    const double enough_filled = 0.74;
    Axis best = chart_axis(chart, vertical, most_ticks);
    double best_filled = 0;
    for (int ticks = most_ticks; ticks >= 1 && best_filled < enough_filled; ticks--) {
        Axis axis = chart_axis(chart, vertical, ticks);
        double spacing = tick_spacing(axis, cells, vertical ? DOTS_DOWN : DOTS_ACROSS);
        double filled = floor(spacing + 1e-9) / spacing;
        bool crowded = !vertical && spacing < widest_tick(axis) + 1;
        /* Names that are far enough apart can be a row out of step, and so fill the plot. */
        if (axis.names && vertical && spacing >= 2 && filled < enough_filled)
            return axis;
        if (filled > best_filled && !crowded && axis_tick_count(axis) >= 2) {
            best = axis;
            int ticks_inside = axis_tick_count(axis);
            best.most_ticks = ticks_inside + (axis_tick(axis, ticks_inside - 1) < axis.high);
            best.high = axis_value(axis, 1 / filled);
            /* A name is worth more than a full plot. */
            best_filled = axis.names ? 1 : filled;
        }
    }
    return isfinite(best.high) ? best : chart_axis(chart, vertical, most_ticks);
}

Plot draw_plot(Area area, const Chart *chart)
{
    Area below = area_take_bottom(&area, clamp_int(area.height - chart->least_rows, 0, 2));
    int y_ticks = chart->y_names.count ? area.height - 1 : min_int(area.height * 2 / 3, 8);
    Plot plot = {.y = even_axis(chart, true, area.height, max_int(2, y_ticks))};
    Area beside =
        area_take_left(&area, min_int(widest_tick(plot.y), max_int(12, area.width / 4)) + 1);
    plot.x = even_axis(chart, false, area.width, max_int(5, area.width / 8));
    plot.area = area;
    if (area.width < 2 || area.height < 1)
        return plot;
    draw_y_axis(beside, &plot);
    draw_x_axis(below, &plot);
    draw_bands(&plot, chart);
    draw_series(&plot, chart);
    return plot;
}

/* Returns the rows that it took. */
static int draw_legend(Area area, const Chart *chart)
{
    int x = draw_text(area, 0, 0, INK_DIM, chart->y_label) + 2;
    int y = 0;
    for (int i = 0; i < chart->series_count; i++) {
        const Series *series = &chart->series[i];
        if (!*series->label)
            continue;
        if (x + 2 + text_width(series->label) > area.width) {
            x = 0;
            y++;
        }
        uint32_t marker = chart_marker(chart, i);
        draw_glyph(area, x, y, series->ink | BOLD, marker ? marker : U'⠒');
        x = draw_text(area, x + 2, y, INK_PLAIN, series->label) + 2;
    }
    return y + 1;
}

Plot draw_labelled_plot(Area area, const Chart *chart)
{
    area_take_top(&area, draw_legend(area, chart));
    draw_centred(area_take_bottom(&area, *chart->x_label != '\0'), 0, INK_DIM, chart->x_label);
    return draw_plot(area, chart);
}
