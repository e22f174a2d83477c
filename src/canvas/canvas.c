#include "canvas/canvas.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

static const Cell blank = {' ', 0, INK_PLAIN};

void canvas_resize(Canvas *canvas, int width, int height)
{
    if (!canvas->cells || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = memory_new((size_t)width * (size_t)height, sizeof(Cell));
        canvas->width = width;
        canvas->height = height;
    }
    for (int i = 0; i < width * height; i++)
        canvas->cells[i] = blank;
    canvas->cursor = (Cursor){0};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Area canvas_area(Canvas *canvas)
{
    return (Area){canvas, 0, 0, canvas->width, canvas->height};
}

Area area_part(Area area, int x, int y, int width, int height)
{
    int left = clamp_int(x, 0, area.width);
    int top = clamp_int(y, 0, area.height);
    return (Area){area.canvas, area.left + left, area.top + top,
                  clamp_int(x + width, left, area.width) - left,
                  clamp_int(y + height, top, area.height) - top};
}

Area area_inset(Area area, int columns, int rows)
{
    return area_part(area, columns, rows, area.width - 2 * columns, area.height - 2 * rows);
}

Area area_centred(Area area, int width, int height)
{
    return area_part(area, (area.width - width) / 2, (area.height - height) / 2, width, height);
}

Area area_take_top(Area *area, int rows)
{
    Area strip = area_part(*area, 0, 0, area->width, rows);
    area->top += strip.height;
    area->height -= strip.height;
    return strip;
}

Area area_take_bottom(Area *area, int rows)
{
    Area strip = area_part(*area, 0, area->height - rows, area->width, rows);
    area->height -= strip.height;
    return strip;
}

Area area_take_left(Area *area, int columns)
{
    Area strip = area_part(*area, 0, 0, columns, area->height);
    area->left += strip.width;
    area->width -= strip.width;
    return strip;
}

Area area_take_right(Area *area, int columns)
{
    Area strip = area_part(*area, area->width - columns, 0, columns, area->height);
    area->width -= strip.width;
    return strip;
}

bool area_covers(Area area, int canvas_x, int canvas_y)
{
    return area_cell(area, canvas_x - area.left, canvas_y - area.top) != NULL;
}

Cell *area_cell(Area area, int x, int y)
{
    if (x < 0 || y < 0 || x >= area.width || y >= area.height)
        return NULL;
    return canvas_cell(area.canvas, area.left + x, area.top + y);
}

void draw_glyph(Area area, int x, int y, Style style, uint32_t glyph)
{
    Cell *cell = area_cell(area, x, y);
    if (!cell)
        return;
    /* Half of a wide character cannot stay. */
    if (cell->glyph == WIDE_TAIL)
        cell[-1] = blank;
    if (area.left + x + 1 < area.canvas->width && cell[1].glyph == WIDE_TAIL)
        cell[1] = blank;
    /* A space shows no ink, and a change of ink would cost bytes on the link. */
    *cell =
        glyph == ' ' && !(style & (REVERSE | ON_WHITE)) ? blank : (Cell){glyph, 0, (uint16_t)style};
}

void draw_fill(Area area, Style style, uint32_t glyph)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            draw_glyph(area, x, y, style, glyph);
}

void draw_clear(Area area)
{
    draw_fill(area, INK_PLAIN, ' ');
}

void place_cursor(Area area, int x, int y)
{
    if (area_cell(area, x, y))
        area.canvas->cursor = (Cursor){true, area.left + x, area.top + y};
}
