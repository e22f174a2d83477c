#include "canvas/draw.h"

#include "base/maths.h"
#include "base/memory.h"

/* By their pixels: 1 and 2 are the upper left and right, 4 and 8 the lower. */
static const uint32_t quarters[] = {' ',  U'▘', U'▝', U'▀', U'▖', U'▌', U'▞', U'▛',
                                    U'▗', U'▚', U'▐', U'▜', U'▄', U'▙', U'▟', U'█'};

static unsigned pixels_of(uint32_t glyph)
{
    for (unsigned pixels = 0; pixels < COUNT_OF(quarters); pixels++)
        if (quarters[pixels] == glyph)
            return pixels;
    return 0;
}

void draw_pixel(Area area, int x, int y, Style style)
{
    int column = x / PIXELS_ACROSS;
    int row = y / PIXELS_DOWN;
    const Cell *cell = area_cell(area, column, row);
    if (!cell || x < 0 || y < 0)
        return;
    unsigned bit = 1U << (x % PIXELS_ACROSS + y % PIXELS_DOWN * PIXELS_ACROSS);
    draw_glyph(area, column, row, style, quarters[pixels_of(cell->glyph) | bit]);
    /* In xterm a block spills into the next cell, and stays there unless that cell changes too. */
    const Cell *next = area_cell(area, column + 1, row);
    if (x % PIXELS_ACROSS == 1 && next && next->glyph == ' ')
        draw_glyph(area, column + 1, row, style, NO_BREAK_SPACE);
}

void draw_pixel_ellipse(Area area, int left, int top, int width, int height, Style style)
{
    int right = min_int(left + width, area.width * PIXELS_ACROSS);
    int bottom = min_int(top + height, area.height * PIXELS_DOWN);
    for (int y = max_int(0, top); y < bottom; y++) {
        for (int x = max_int(0, left); x < right; x++) {
            double across = (2.0 * (x - left) + 1) / width - 1;
            double down = (2.0 * (y - top) + 1) / height - 1;
            if (across * across + down * down <= 1)
                draw_pixel(area, x, y, style);
        }
    }
}
