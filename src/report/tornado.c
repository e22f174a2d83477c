#include "report/charts.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "report/svg.h"

enum { TEXT_COLUMNS = 79, FEWEST_BAR_COLUMNS = 20 };
enum { BARS_LEFT = 520, BARS_RIGHT = 1150, TALLEST_ROW = 64 };

static const char *const end_names[] = {"the lower value", "the higher value"};
static const char *const end_glyphs[] = {"▒", "█"};
static const char *const end_colours[] = {"#e69f00", "#1f4fa8"};

typedef struct {
    double least;
    double most;
} Extent;

static Extent extent_of(const Tornado *tornado)
{
    Extent extent = {0, 0};
    for (const TornadoBar *bar = tornado->bars; bar < tornado->bars + tornado->count; bar++)
        extent = (Extent){fmin(extent.least, fmin(bar->changes[0], bar->changes[1])),
                          fmax(extent.most, fmax(bar->changes[0], bar->changes[1]))};
    return extent;
}

/* From 0 at the left to 1 at the right. */
static double share_at(Extent extent, double change)
{
    double span = extent.most - extent.least;
    return span > 0 ? ((isnan(change) ? 0 : change) - extent.least) / span : 0.5;
}

static Digits signed_change(double change)
{
    Digits digits;
    TEXT_SET(digits.text, "%s%s", change > 0 ? "+" : "",
             number_exact(number_rounded(change, 3)).text);
    return digits;
}

static void add_padded(Buffer *out, const char *text, int width)
{
    buffer_add_printable(out, text);
    buffer_printf(out, "%*s", max_int(0, width - text_width(text)), "");
}

/* Where both bars go one way, the shorter is drawn over the longer. */
static void add_text_bars(Buffer *out, const TornadoBar *bar, Extent extent, int width)
{
    int zero = round_int(width * share_at(extent, 0));
    int lengths[2];
    for (int end = 0; end < 2; end++)
        lengths[end] = round_int(width * share_at(extent, bar->changes[end])) - zero;
    int shorter = fabs(bar->changes[1]) < fabs(bar->changes[0]);
    for (int x = -zero; x <= max_int(0, max_int(lengths[0], lengths[1])); x++) {
        const char *glyph = " ";
        for (int i = 0, end = !shorter; i < 2; i++, end = !end)
            if (x >= min_int(0, lengths[end]) && x <= max_int(0, lengths[end]))
                glyph = end_glyphs[end];
        buffer_add(out, x == 0 ? "│" : glyph);
    }
    buffer_add(out, "\n");
}

void tornado_write_text(const Tornado *tornado, Buffer *out)
{
    int widths[3] = {0};
    for (const TornadoBar *bar = tornado->bars; bar < tornado->bars + tornado->count; bar++) {
        widths[0] = max_int(widths[0], text_width(bar->label));
        for (int end = 0; end < 2; end++)
            widths[1 + end] =
                max_int(widths[1 + end], text_width(number_exact(bar->values[end]).text));
    }
    int margin = widths[0] + widths[1] + widths[2] + 8;
    int width = max_int(FEWEST_BAR_COLUMNS, TEXT_COLUMNS - margin - 1);
    Extent extent = extent_of(tornado);
    buffer_add_printable(out, tornado->title);
    buffer_add(out, "\n");
    for (const TornadoBar *bar = tornado->bars; bar < tornado->bars + tornado->count; bar++) {
        add_padded(out, bar->label, widths[0]);
        buffer_printf(out, "  %*s to %-*s  ", widths[1], number_exact(bar->values[0]).text,
                      widths[2], number_exact(bar->values[1]).text);
        add_text_bars(out, bar, extent, width);
    }
    buffer_printf(out, "%*s%-*s%*s\n", margin, "", width / 2, signed_change(extent.least).text,
                  width - width / 2 + 1, signed_change(extent.most).text);
    buffer_add_printable(out, tornado->axis_label);
    buffer_printf(out, ":\n%s at %s, %s at %s\n", end_glyphs[0], end_names[0], end_glyphs[1],
                  end_names[1]);
}

static double x_pixel(Extent extent, double change)
{
    return lerp(BARS_LEFT, BARS_RIGHT, share_at(extent, change));
}

static void write_bars(Buffer *out, const TornadoBar *bar, Extent extent, double top, double height)
{
    int size = (int)fmin(22, 0.75 * height);
    double baseline = top + height / 2 + size / 3.0;
    char values[96];
    TEXT_SET(values, "%s to %s", number_exact(bar->values[0]).text,
             number_exact(bar->values[1]).text);
    svg_text(out, 30, baseline, (Lettering){size, "start", NULL, 320}, bar->label);
    svg_text(out, BARS_LEFT - 16, baseline, (Lettering){size, "end", "#666666", 145}, values);
    double zero = x_pixel(extent, 0);
    bool one_way = bar->changes[0] * bar->changes[1] > 0;
    for (int end = 0; end < 2; end++) {
        double x = x_pixel(extent, bar->changes[end]);
        double thickness = height * (one_way ? 0.35 : 0.7);
        svg_rect(out, fmin(x, zero), top + 0.15 * height + (one_way ? end * thickness : 0),
                 fabs(x - zero), thickness, end_colours[end]);
    }
}

void tornado_write_svg(const Tornado *tornado, Buffer *out)
{
    Extent extent = extent_of(tornado);
    double height =
        fmin(TALLEST_ROW, (double)(PLOT_BOTTOM - PLOT_TOP) / max_int(1, tornado->count));
    svg_open(out, tornado->title, "", "");
    double step = number_round_step(fmax(1e-9, extent.most - extent.least) / 7);
    for (int i = (int)ceil(extent.least / step); i * step <= extent.most; i++) {
        double x = x_pixel(extent, i * step);
        svg_rect(out, x - 0.5, PLOT_TOP, 1, PLOT_BOTTOM - PLOT_TOP, i == 0 ? "#222222" : "#dddddd");
        svg_text(out, x, PLOT_BOTTOM + 26, (Lettering){20, "middle", NULL, 88},
                 signed_change(i * step).text);
    }
    for (int i = 0; i < tornado->count; i++)
        write_bars(out, &tornado->bars[i], extent, PLOT_TOP + i * height, height);
    svg_text(out, (BARS_LEFT + BARS_RIGHT) / 2.0, PLOT_BOTTOM + 70,
             (Lettering){24, "middle", NULL, 800}, tornado->axis_label);
    for (int end = 0; end < 2; end++) {
        svg_rect(out, 30, PLOT_BOTTOM + 26 + 32 * end, 36, 20, end_colours[end]);
        svg_text(out, 76, PLOT_BOTTOM + 43 + 32 * end, (Lettering){20, "start", NULL, 0},
                 end_names[end]);
    }
    svg_close(out);
}
