#include "report/charts.h"

#include "base/maths.h"
#include "base/memory.h"
#include "report/svg.h"

enum { MOST_POINTS_DRAWN = 4000, LEGEND_LEFT = PLOT_RIGHT + 24, SWATCH_WIDTH = 52 };
enum { MARKS_ON_A_LINE = 4 };

static const char *const colours[INK_COUNT] = {
    [INK_PLAIN] = "#222222", [INK_DIM] = "#999999",    [INK_RED] = "#d1352b",
    [INK_GREEN] = "#23894a", [INK_YELLOW] = "#d99a00", [INK_BLUE] = "#1f4fa8",
    [INK_SKY] = "#62b5e5",   [INK_BROWN] = "#96602d",  [INK_PURPLE] = "#9146b8"};

/* Solid, since some programs that place slides ignore opacity. */
static const char *const tints[INK_COUNT] = {
    [INK_PLAIN] = "#e4e4e4", [INK_DIM] = "#f3f3f3",    [INK_RED] = "#f9e7e6",
    [INK_GREEN] = "#e5f1e9", [INK_YELLOW] = "#faf3e0", [INK_BLUE] = "#e4eaf5",
    [INK_SKY] = "#ecf6fc",   [INK_BROWN] = "#f2ece6",  [INK_PURPLE] = "#f2e9f6"};

typedef struct {
    Buffer *out;
    Axis x;
    Axis y;
} Slide;

static double x_pixel(const Slide *slide, double x)
{
    return lerp(PLOT_LEFT, PLOT_RIGHT, clamp(axis_share(slide->x, x), 0, 1));
}

static double y_pixel(const Slide *slide, double y)
{
    return lerp(PLOT_BOTTOM, PLOT_TOP, clamp(axis_share(slide->y, y), 0, 1));
}

static void write_axes(const Slide *slide)
{
    for (int i = 0; i < axis_tick_count(slide->y); i++) {
        double y = y_pixel(slide, axis_tick(slide->y, i));
        svg_rect(slide->out, PLOT_LEFT, y - 0.5, PLOT_RIGHT - PLOT_LEFT, 1, "#dddddd");
        svg_text(slide->out, PLOT_LEFT - 10, y + 7, (Lettering){20, "end", NULL, 76},
                 axis_label(slide->y, i).text);
    }
    for (int i = 0; i < axis_tick_count(slide->x); i++) {
        double x = x_pixel(slide, axis_tick(slide->x, i));
        svg_rect(slide->out, x - 1, PLOT_BOTTOM, 2, 8, colours[INK_PLAIN]);
        svg_text(slide->out, x, PLOT_BOTTOM + 32, (Lettering){20, "middle", NULL, 96},
                 axis_label(slide->x, i).text);
    }
    svg_rect(slide->out, PLOT_LEFT - 1, PLOT_TOP, 2, PLOT_BOTTOM - PLOT_TOP, colours[INK_PLAIN]);
    svg_rect(slide->out, PLOT_LEFT, PLOT_BOTTOM - 1, PLOT_RIGHT - PLOT_LEFT, 2, colours[INK_PLAIN]);
}

static void write_band(const Slide *slide, const Band *band)
{
    double left = x_pixel(slide, band->from);
    double width = x_pixel(slide, band->to) - left;
    if (width < 1)
        return;
    svg_rect(slide->out, left, PLOT_TOP, width, PLOT_BOTTOM - PLOT_TOP, tints[band->ink]);
    svg_text(slide->out, left + width / 2, PLOT_TOP - 8,
             (Lettering){22, "middle", colours[band->ink], (int)width}, band->label);
}

/* What tells a series from the others without its colour. */
typedef struct {
    const char *colour;
    int shape;          /* of its points, or of the marks along its line; -1 for none */
    const char *dashes; /* NULL for a solid line */
    Digits fill;        /* of an area */
} Look;

/* Where the chart says which lines are dashed, only those are. Otherwise all but the first are. */
static Look choose_look(Buffer *out, const Chart *chart, int index)
{
    static const char *const dashes[] = {"12 7", "3 6", "18 6 3 6", "26 8", "3 5 3 14", "7 12"};
    const Series *series = &chart->series[index];
    int alike = 0, points = 0, lines = 0, dashed = 0, dashed_before = 0;
    for (const Series *other = chart->series; other < chart->series + chart->series_count;
         other++) {
        alike += other < series &&
                 (series_is_line(series) ? series_is_line(other) : other->kind == series->kind);
        points += other->kind == SERIES_POINTS;
        lines += series_is_line(other);
        dashed += other->dashed;
        dashed_before += other->dashed && other < series;
    }
    Look look = {colours[series->ink], .shape = alike};
    if (series->kind == SERIES_AREA)
        look.fill = svg_hatching(out, alike, look.colour);
    if (series_is_line(series))
        look.shape = lines > 1 ? points + alike : -1;
    if (dashed > 0 ? series->dashed : alike > 0)
        look.dashes = dashes[(dashed > 0 ? dashed_before : alike - 1) % COUNT_OF(dashes)];
    return look;
}

/* The shapes come solid, then hollow, then with a grey middle. */
static void write_mark(Buffer *out, const Look *look, double x, double y, int radius)
{
    static const char *const outlines[] = {
        NULL,           "M-6-6H6V6H-6Z",      "M0-8L8 6H-8Z",      "M0-9L8 0 0 9-8 0Z",
        "M0 8L8-6H-8Z", "M-7-7L7 7V-7L-7 7Z", "M-7-7L7 7H-7L7-7Z", "M8 0L-6 8V-8Z"};
    int shape = max_int(0, look->shape);
    const char *const fills[] = {look->colour, "#ffffff", "#bbbbbb"};
    if (outlines[shape % COUNT_OF(outlines)])
        buffer_printf(out, "<path d=\"%s\" transform=\"translate(%.1f %.1f) scale(%.2f)\"",
                      outlines[shape % COUNT_OF(outlines)], x, y, radius / 7.0);
    else
        buffer_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\"", x, y, radius);
    buffer_printf(out, " fill=\"%s\" stroke=\"%s\"/>\n",
                  fills[shape / COUNT_OF(outlines) % COUNT_OF(fills)], look->colour);
}

static void close_line(Buffer *out, const Look *look)
{
    buffer_printf(out,
                  "\" fill=\"none\" stroke=\"%s\" stroke-width=\"4\" stroke-linejoin=\"round\"",
                  look->colour);
    if (look->dashes)
        buffer_printf(out, " stroke-dasharray=\"%s\"", look->dashes);
    buffer_add(out, "/>\n");
}

/* Each line has its marks in other places, so that lines which run together all show. */
static void write_line_marks(const Slide *slide, const Series *series, const Look *look)
{
    for (int mark = 0; mark < MARKS_ON_A_LINE && look->shape >= 0; mark++) {
        double share = (mark + fmod(0.5 + 0.382 * look->shape, 1)) / MARKS_ON_A_LINE;
        double x = lerp(series->points[0].x, series->points[series->count - 1].x, share);
        double y = series_height(series, x);
        if (!isnan(y))
            write_mark(slide->out, look, x_pixel(slide, x), y_pixel(slide, y), 7);
    }
}

static void write_series(const Slide *slide, const Series *series, const Look *look)
{
    int stride = 1 + series->count / MOST_POINTS_DRAWN;
    if (series->kind == SERIES_POINTS || series->count <= 1) {
        for (int i = 0; i < series->count; i += stride)
            write_mark(slide->out, look, x_pixel(slide, series->points[i].x),
                       y_pixel(slide, series->points[i].y), series->count > 200 ? 2 : 7);
        return;
    }
    double first_x = x_pixel(slide, series->points[0].x);
    buffer_printf(slide->out, "<path d=\"M%.1f %.1f", first_x, y_pixel(slide, series->points[0].y));
    for (int next = stride; next < series->count + stride - 1; next += stride) {
        Point point = series->points[min_int(next, series->count - 1)];
        buffer_printf(slide->out, "%s%.1f%s%.1f", series->kind == SERIES_STEPS ? "H" : "L",
                      x_pixel(slide, point.x), series->kind == SERIES_STEPS ? "V" : " ",
                      y_pixel(slide, point.y));
    }
    if (series->kind == SERIES_AREA) {
        buffer_printf(slide->out, "V%.1fH%.1fZ\" fill=\"%s\"/>\n", y_pixel(slide, 0), first_x,
                      look->fill.text);
        return;
    }
    close_line(slide->out, look);
    write_line_marks(slide, series, look);
}

static void write_legend(Buffer *out, const Chart *chart, const Look *looks)
{
    double y = PLOT_TOP + 12;
    double spacing =
        fmin(38, (double)(SLIDE_HEIGHT - PLOT_TOP - 20) / max_int(1, chart->series_count));
    for (const Series *series = chart->series; series < chart->series + chart->series_count;
         series++) {
        if (!*series->label)
            continue;
        const Look *look = &looks[series - chart->series];
        if (series_is_line(series)) {
            buffer_printf(out, "<path d=\"M%d %.1fh%d", LEGEND_LEFT, y, SWATCH_WIDTH);
            close_line(out, look);
        }
        if (series->kind == SERIES_AREA)
            svg_rect(out, LEGEND_LEFT, y - 10, SWATCH_WIDTH, 20, look->fill.text);
        else if (look->shape >= 0)
            write_mark(out, look, LEGEND_LEFT + SWATCH_WIDTH - 7, y, 7);
        int left = LEGEND_LEFT + SWATCH_WIDTH + 10;
        svg_text(out, left, y + 7, (Lettering){20, "start", NULL, SLIDE_WIDTH - left - 6},
                 series->label);
        y += spacing;
    }
}

void chart_write_svg(const Chart *chart, Buffer *out)
{
    Slide slide = {out, chart_axis(chart, false, 9), chart_axis(chart, true, 8)};
    slide.y.high = ceil(slide.y.high / slide.y.step - 1e-9) * slide.y.step;
    svg_open(out, chart->title, chart->x_label, chart->y_label);
    for (int i = 0; i < chart->band_count; i++)
        write_band(&slide, &chart->bands[i]);
    write_axes(&slide);
    Look looks[CHART_MOST_SERIES];
    for (int i = 0; i < chart->series_count; i++) {
        looks[i] = choose_look(out, chart, i);
        write_series(&slide, &chart->series[i], &looks[i]);
    }
    write_legend(out, chart, looks);
    svg_close(out);
}
