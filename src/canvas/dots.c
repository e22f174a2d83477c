#include "canvas/draw.h"

#include "base/maths.h"

void draw_dot(Area area, double x, double y, Style style)
{
    static const uint32_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    if (!(x >= 0 && y >= 0 && x < area.width * DOTS_ACROSS && y < area.height * DOTS_DOWN))
        return;
    int column = (int)x / DOTS_ACROSS;
    int row = (int)y / DOTS_DOWN;
    uint32_t glyph = area_cell(area, column, row)->glyph;
    if ((glyph & ~0xffU) != BRAILLE_BLANK)
        glyph = BRAILLE_BLANK;
    draw_glyph(area, column, row, style, glyph | bits[(int)y % DOTS_DOWN][(int)x % DOTS_ACROSS]);
}

/* Narrows first..last, shares of a line, to the part whose coordinate lies in 0..limit. */
static void clip(double from, double to, double limit, double *first, double *last)
{
    if (from == to)
        return;
    double enters = (0 - from) / (to - from);
    double leaves = (limit - from) / (to - from);
    *first = fmax(*first, fmin(enters, leaves));
    *last = fmin(*last, fmax(enters, leaves));
}

void draw_dot_line(Area area, double x0, double y0, double x1, double y1, Style style)
{
    double width = area.width * DOTS_ACROSS;
    double height = area.height * DOTS_DOWN;
    if ((x0 < 0 && x1 < 0) || (y0 < 0 && y1 < 0) || (x0 > width && x1 > width) ||
        (y0 > height && y1 > height))
        return;
    double first = 0;
    double last = 1;
    clip(x0, x1, width, &first, &last);
    clip(y0, y1, height, &first, &last);
    if (!(first <= last))
        return;
    double length = fmax(fabs(x1 - x0), fabs(y1 - y0)) * (last - first);
    int steps = (int)fmin(length, width + height) + 1;
    for (int i = 0; i <= steps; i++) {
        double share = lerp(first, last, (double)i / steps);
        draw_dot(area, lerp(x0, x1, share), lerp(y0, y1, share), style);
    }
}

void draw_dot_circle(Area area, double x, double y, double radius, double spacing, Style style)
{
    int count = clamp_int(round_int(2 * PI * radius / spacing), 8, 4000);
    for (int i = 0; i < count; i++) {
        double angle = 2 * PI * i / count;
        draw_dot(area, x + radius * sin(angle), y - radius * cos(angle), style);
    }
}
