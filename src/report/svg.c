#include "report/svg.h"

#include <limits.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

/* The width of an average letter, as a share of the font's size. */
static const double letter_width = 0.58;
static const double smallest_share = 0.62;

static void add_escaped(Buffer *out, const char *text, int most_columns)
{
    bool cut = text_width(text) > most_columns;
    for (int columns = cut; *text;) {
        uint32_t glyph = text_printable(text_next(&text));
        columns += text_glyph_width(glyph);
        if (columns > most_columns)
            break;
        if (glyph == '<' || glyph == '>' || glyph == '&')
            buffer_add(out, glyph == '<' ? "&lt;" : glyph == '>' ? "&gt;" : "&amp;");
        else if (glyph == '"')
            buffer_add(out, "&quot;");
        else
            buffer_add_glyph(out, glyph);
    }
    if (cut)
        buffer_add(out, "…");
}

static void add_text(Buffer *out, double x, double y, Lettering lettering, const char *attributes,
                     const char *text)
{
    double size = lettering.size;
    int most_columns = INT_MAX;
    if (lettering.room > 0) {
        double fitting = lettering.room / (letter_width * max_int(1, text_width(text)));
        size = clamp(fitting, size * smallest_share, size);
        most_columns = (int)(lettering.room / (letter_width * size) + 0.01);
    }
    buffer_printf(
        out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" text-anchor=\"%s\" fill=\"%s\"%s>", x,
        y, size, lettering.anchor, lettering.colour ? lettering.colour : "#222222", attributes);
    add_escaped(out, text, most_columns);
    buffer_add(out, "</text>\n");
}

void svg_text(Buffer *out, double x, double y, Lettering lettering, const char *text)
{
    add_text(out, x, y, lettering, "", text);
}

void svg_rect(Buffer *out, double x, double y, double width, double height, const char *fill)
{
    buffer_printf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
                  x, y, width, height, fill);
}

Digits svg_hatching(Buffer *out, int index, const char *colour)
{
    static const int angles[] = {45, 135, 0, 90};
    Digits fill;
    TEXT_SET(fill.text, "%s", colour);
    if (index == 0)
        return fill;
    int pitch = 10 + 6 * ((index - 1) / COUNT_OF(angles));
    buffer_printf(out,
                  "<pattern id=\"hatch%d\" width=\"%d\" height=\"%d\" "
                  "patternUnits=\"userSpaceOnUse\" patternTransform=\"rotate(%d)\">\n",
                  index, pitch, pitch, angles[(index - 1) % COUNT_OF(angles)]);
    svg_rect(out, 0, 0, pitch, pitch, colour);
    svg_rect(out, 0, 0, pitch, 2.5, "#ffffff");
    buffer_add(out, "</pattern>\n");
    TEXT_SET(fill.text, "url(#hatch%d)", index);
    return fill;
}

void svg_open(Buffer *out, const char *title, const char *x_label, const char *y_label)
{
    buffer_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" " SVG_OPENING
        "\n<!-- " CHECKSUM_BLANK " -->\n<title>",
        SLIDE_WIDTH, SLIDE_HEIGHT);
    add_escaped(out, title, INT_MAX);
    buffer_add(out, "</title>\n");
    svg_rect(out, 0, 0, SLIDE_WIDTH, SLIDE_HEIGHT, "#ffffff");
    svg_text(out, PLOT_LEFT, 58, (Lettering){32, "start", NULL, SLIDE_WIDTH - PLOT_LEFT - 30},
             title);
    svg_text(out, (PLOT_LEFT + PLOT_RIGHT) / 2.0, PLOT_BOTTOM + 76,
             (Lettering){24, "middle", NULL, PLOT_RIGHT - PLOT_LEFT}, x_label);
    add_text(out, -(PLOT_TOP + PLOT_BOTTOM) / 2.0, 36,
             (Lettering){24, "middle", NULL, PLOT_BOTTOM - PLOT_TOP}, " transform=\"rotate(-90)\"",
             y_label);
}

void svg_close(Buffer *out)
{
    buffer_add(out, "</svg>\n");
    checksum_fill_in(out);
}
