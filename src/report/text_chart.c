#include "report/charts.h"

#include "canvas/draw.h"

enum { CHART_ROWS = 20 };

/* The eight colours that every terminal has, less yellow, which is lost on white. */
static void add_ink(Buffer *out, unsigned ink)
{
    static const char *const codes[INK_COUNT] = {
        [INK_PLAIN] = "",   [INK_DIM] = "",     [INK_RED] = "31",
        [INK_GREEN] = "32", [INK_YELLOW] = "",  [INK_BLUE] = "34",
        [INK_SKY] = "36",   [INK_BROWN] = "33", [INK_PURPLE] = "35"};
    buffer_printf(out, "\033[%sm", codes[ink]);
}

static void add_row(Buffer *out, const Canvas *canvas, int y, bool colour)
{
    int length = canvas->width;
    while (length > 0 && canvas_cell(canvas, length - 1, y)->glyph == ' ')
        length--;
    unsigned ink = INK_PLAIN;
    for (int x = 0; x < length; x++) {
        const Cell *cell = canvas_cell(canvas, x, y);
        if (colour && cell->glyph != ' ' && (cell->style & STYLE_INK) != ink) {
            ink = cell->style & STYLE_INK;
            add_ink(out, ink);
        }
        if (cell->glyph != WIDE_TAIL)
            buffer_add_glyph(out, cell->glyph);
        if (cell->mark)
            buffer_add_glyph(out, cell->mark);
    }
    if (ink != INK_PLAIN)
        add_ink(out, INK_PLAIN);
    buffer_add(out, "\n");
}

void chart_write_text(const Chart *chart, int width, bool colour, Buffer *out)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, width, CHART_ROWS + chart->series_count / 3);
    Area area = canvas_area(&canvas);
    draw_text(area_take_top(&area, 1), 0, 0, BOLD, chart->title);
    draw_labelled_plot(area, chart);
    for (int y = 0; y < canvas.height; y++)
        add_row(out, &canvas, y, colour);
    canvas_free(&canvas);
}
