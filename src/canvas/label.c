#include "canvas/draw.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static int draw_span(Area area, int x, int y, Style style, const char *text, const char *end)
{
    Cell *last = NULL;
    while (text < end) {
        uint32_t glyph = text_printable(text_next(&text));
        int width = text_glyph_width(glyph);
        if (width == 0) {
            if (last && glyph >= 0x300 && glyph < 0x2000)
                last->mark = (uint16_t)glyph;
            continue;
        }
        if (x + width > area.width) {
            if (last)
                draw_glyph(area, min_int(x, area.width - 1), y, style, U'…');
            return area.width;
        }
        last = area_cell(area, x, y);
        if (last && width == 2)
            draw_glyph(area, x + 1, y, style, ' ');
        draw_glyph(area, x, y, style, glyph);
        if (last && width == 2)
            last[1] = (Cell){WIDE_TAIL, 0, (uint16_t)style};
        x += width;
    }
    return x;
}

int draw_text(Area area, int x, int y, Style style, const char *text)
{
    return draw_span(area, x, y, style, text, text + strlen(text));
}

int draw_format(Area area, int x, int y, Style style, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_text(area, x, y, style, text);
}

void draw_centred(Area area, int y, Style style, const char *text)
{
    draw_text(area, max_int(0, (area.width - text_width(text)) / 2), y, style, text);
}

void draw_right(Area area, int y, Style style, const char *text)
{
    draw_text(area, max_int(0, area.width - text_width(text)), y, style, text);
}

void draw_near(Area area, int x, int y, Style style, const char *text)
{
    int width = text_width(text);
    draw_text(area, clamp_int(x - width / 2, 0, area.width - width), y, style, text);
}

bool draw_near_if_clear(Area area, int x, int y, Style style, const char *text)
{
    int width = text_width(text);
    int left = clamp_int(x - width / 2, 0, area.width - width);
    for (int column = left - 1; column <= left + width; column++) {
        const Cell *cell = area_cell(area, column, y);
        if (cell && cell->style & BOLD)
            return false;
    }
    draw_text(area, left, y, style, text);
    return true;
}

/* Where the first line of `text` ends. A line always takes at least one glyph. */
static const char *line_end(const char *text, int width)
{
    const char *last_space = NULL;
    for (const char *cursor = text; *cursor;) {
        const char *here = cursor;
        if (*here == ' ')
            last_space = here;
        width -= text_glyph_width(text_next(&cursor));
        if (width < 0 && here > text)
            return last_space && last_space > text ? last_space : here;
    }
    return text + strlen(text);
}

int draw_wrapped(Area area, int y, Style style, const char *text)
{
    for (; *text && y < area.height; y++) {
        const char *end = y == area.height - 1 ? text + strlen(text) : line_end(text, area.width);
        draw_span(area, 0, y, style, text, end);
        text = end + strspn(end, " ");
    }
    return y;
}

int wrapped_height(const char *text, int width)
{
    int height = 0;
    for (; *text; height++) {
        text = line_end(text, width);
        text += strspn(text, " ");
    }
    return height;
}

/* A key's name may itself start with a bracket, as in "[]]". NULL if it is not closed. */
static const char *key_end(const char *opening)
{
    return opening[1] ? strchr(opening + 2, ']') : NULL;
}

int draw_hints(Area area, int x, int y, const char *hints)
{
    while (*hints) {
        bool is_key = *hints == '[' && key_end(hints);
        const char *end = is_key ? key_end(hints) : hints + 1 + strcspn(hints + 1, "[");
        x = draw_span(area, x, y, is_key ? INK_SKY | BOLD | HINTED_KEY : INK_PLAIN, hints + is_key,
                      end);
        hints = end + is_key;
    }
    return x;
}

int hints_width(const char *hints)
{
    /* An area with no rows shows nothing, but the columns are counted all the same. */
    return draw_hints((Area){.width = INT_MAX}, 0, 0, hints);
}

void draw_hints_centred(Area area, int y, const char *hints)
{
    draw_hints(area, max_int(0, (area.width - hints_width(hints)) / 2), y, hints);
}
