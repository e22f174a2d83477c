#include "canvas/draw.h"

#include <string.h>

#include "base/maths.h"

enum { ACROSS, DOWN, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT };

static Area draw_border(Area area, Style style, const char *title, const uint32_t *border)
{
    int right = area.width - 1;
    int bottom = area.height - 1;
    draw_fill(area_part(area, 0, 0, area.width, 1), style, border[ACROSS]);
    draw_fill(area_part(area, 0, bottom, area.width, 1), style, border[ACROSS]);
    draw_fill(area_part(area, 0, 0, 1, area.height), style, border[DOWN]);
    draw_fill(area_part(area, right, 0, 1, area.height), style, border[DOWN]);
    draw_glyph(area, 0, 0, style, border[TOP_LEFT]);
    draw_glyph(area, right, 0, style, border[TOP_RIGHT]);
    draw_glyph(area, 0, bottom, style, border[BOTTOM_LEFT]);
    draw_glyph(area, right, bottom, style, border[BOTTOM_RIGHT]);
    if (*title && area.width > 4) {
        Area heading = area_part(area, 2, 0, area.width - 4, 1);
        draw_glyph(area, 1, 0, style, ' ');
        draw_glyph(area, 2 + draw_text(heading, 0, 0, BOLD, title), 0, style, ' ');
    }
    return area_inset(area, 1, 1);
}

Area draw_box(Area area, Style style, const char *title)
{
    return draw_border(area, style, title, U"─│╭╮╰╯");
}

Area draw_heavy_box(Area area, Style style, const char *title)
{
    return draw_border(area, style, title, U"━┃┏┓┗┛");
}

Area draw_card(Area area, int width, int height, Style style, const char *title)
{
    Area card = area_centred(area, width + 4, height + 2);
    draw_clear(card);
    place_cursor(card, 2, 0);
    return area_inset(draw_box(card, style, title), 1, 0);
}

void draw_bar(Area area, int x, int y, int width, Style style, double share)
{
    int filled = round_int(clamp(share, 0, 1) * width);
    draw_fill(area_part(area, x, y, width, 1), INK_DIM, U'·');
    draw_fill(area_part(area, x, y, filled, 1), style, U'■');
}

uint32_t block_glyph(double share)
{
    int eighths = (int)ceil(clamp(share, 0, 1) * 8 - 1e-9);
    return eighths <= 0 ? ' ' : U'▁' + (uint32_t)eighths - 1;
}

uint32_t side_block_glyph(double share)
{
    int eighths = (int)ceil(clamp(share, 0, 1) * 8 - 1e-9);
    return eighths <= 0 ? ' ' : U'▏' - ((uint32_t)eighths - 1);
}

/* `place` counts the nine cells of a digit, row by row. */
static uint32_t digit_glyph(int digit, int place, bool ascii)
{
    /* Five rows of three pixels, an octal digit a row. */
    static const unsigned font[] = {075557, 026227, 071747, 071717, 055711,
                                    074717, 074757, 071111, 075757, 075717};
    static const uint32_t halves[] = {' ', U'▄', U'▀', U'█'};
    static const char *const segments[] = {" _ | ||_|", "     |  |", " _  _||_ ", " _  _| _|",
                                           "   |_|  |", " _ |_  _|", " _ |_ |_|", " _   |  |",
                                           " _ |_||_|", " _ |_| _|"};
    if (ascii)
        return (uint32_t)segments[digit][place];
    unsigned lower = font[digit] << 3 >> (14 - place / 3 * 6 - place % 3);
    return halves[(lower >> 2 & 2) | (lower & 1)];
}

void draw_big_number(Area area, int y, Style style, const char *digits)
{
    int left = (area.width - (int)strlen(digits) * 4 + 1) / 2;
    for (; *digits; digits++, left += 4) {
        bool is_digit = *digits >= '0' && *digits <= '9';
        for (int place = 0; place < 9; place++)
            draw_glyph(area, left + place % 3, y + place / 3, style,
                       is_digit ? digit_glyph(*digits - '0', place, area.canvas->ascii) : ' ');
    }
}

/* In xterm a full block spills into the next cell, so the last column is a narrower one. */
void draw_moving_block(Area area, Ink ink)
{
    draw_fill(area, ink, U'█');
    draw_fill(area_take_right(&area, 1), ink, U'▉');
}
