#include "report/charts.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "report/svg.h"
#include "report/table.h"

enum { BAR_COLUMNS = 30 };
enum { BARS_LEFT = 520, BARS_RIGHT = 1150, TALLEST_ROW = 64 };

static const char *const end_names[] = {"the lower value", "the higher value"};
static const char *const end_glyphs[] = {"▒", "█"};
static const char *const end_colours[] = {"#e69f00", "#1f4fa8"};

static Axis axis_of(const Tornado *tornado)
{
    Axis axis = {.low = 0, .high = 0};
    for (const TornadoBar *bar = tornado->bars; bar < tornado->bars + tornado->count; bar++) {
        axis.low = fmin(axis.low, fmin(bar->changes[0], bar->changes[1]));
        axis.high = fmax(axis.high, fmax(bar->changes[0], bar->changes[1]));
    }
    axis.high = axis.high > axis.low ? axis.high : 1;
    axis.step = number_round_step((axis.high - axis.low) / 7);
    return axis;
}

static double share_at(Axis axis, double change)
{
    return axis_share(axis, isnan(change) ? 0 : change);
}

static Digits signed_change(double change)
{
    Digits digits;
    TEXT_SET(digits.text, "%s%s", change > 0 ? "+" : "",
             number_exact(number_rounded(change, 3)).text);
    return digits;
}

static Sentence range_of(const TornadoBar *bar)
{
    return sentence("%s to %s", number_exact(bar->values[0]).text,
                    number_exact(bar->values[1]).text);
}

/* Where both bars go one way, the shorter is drawn over the longer. */
static Sentence text_bars(const TornadoBar *bar, Axis axis)
{
    int zero = round_int(BAR_COLUMNS * share_at(axis, 0));
    int lengths[2];
    for (int end = 0; end < 2; end++)
        lengths[end] = round_int(BAR_COLUMNS * share_at(axis, bar->changes[end])) - zero;
    int shorter = fabs(bar->changes[1]) < fabs(bar->changes[0]);
    Sentence bars = {""};
    for (int x = -zero; x <= max_int(0, max_int(lengths[0], lengths[1])); x++) {
        const char *glyph = " ";
        for (int i = 0, end = !shorter; i < 2; i++, end = !end)
            if (x >= min_int(0, lengths[end]) && x <= max_int(0, lengths[end]))
                glyph = end_glyphs[end];
        TEXT_ADD(bars.text, "%s", x == 0 ? "│" : glyph);
    }
    return bars;
}

/* A table, in which the scale is the heading of the bars. */
void tornado_write_text(const Tornado *tornado, Buffer *out)
{
    Axis axis = axis_of(tornado);
    Sentence scale = sentence("%-*s %*s", BAR_COLUMNS / 2, signed_change(axis.low).text,
                              BAR_COLUMNS / 2, signed_change(axis.high).text);
    Rows rows = {0};
    rows_columns(&rows, "key values");
    rows_column(&rows, scale.text, 0);
    for (const TornadoBar *bar = tornado->bars; bar < tornado->bars + tornado->count; bar++) {
        rows_text(&rows, bar->label);
        rows_text(&rows, range_of(bar).text);
        rows_text(&rows, text_bars(bar, axis).text);
    }
    rows_write(&rows, FORMAT_TABLE, out);
    rows_free(&rows);
    buffer_add_printable(out, tornado->axis_label);
    buffer_printf(out, ":\n%s at %s, %s at %s\n", end_glyphs[0], end_names[0], end_glyphs[1],
                  end_names[1]);
}

static double x_pixel(Axis axis, double change)
{
    return lerp(BARS_LEFT, BARS_RIGHT, share_at(axis, change));
}

static void write_bars(Buffer *out, const TornadoBar *bar, Axis axis, double top, double height,
                       const Digits fills[2])
{
    int size = (int)fmin(22, 0.75 * height);
    double baseline = top + height / 2 + size / 3.0;
    svg_text(out, 30, baseline, (Lettering){size, "start", NULL, 320}, bar->label);
    svg_text(out, BARS_LEFT - 16, baseline, (Lettering){size, "end", "#666666", 145},
             range_of(bar).text);
    double zero = x_pixel(axis, 0);
    bool one_way = bar->changes[0] * bar->changes[1] > 0;
    for (int end = 0; end < 2; end++) {
        double x = x_pixel(axis, bar->changes[end]);
        double thickness = height * (one_way ? 0.35 : 0.7);
        svg_rect(out, fmin(x, zero), top + 0.15 * height + (one_way ? end * thickness : 0),
                 fabs(x - zero), thickness, fills[end].text);
    }
}

void tornado_write_svg(const Tornado *tornado, Buffer *out)
{
    Axis axis = axis_of(tornado);
    double height =
        fmin(TALLEST_ROW, (double)(PLOT_BOTTOM - PLOT_TOP) / max_int(1, tornado->count));
    svg_open(out, tornado->title, "", "");
    const Digits fills[] = {svg_hatching(out, 1, end_colours[0]),
                            svg_hatching(out, 0, end_colours[1])};
    for (int i = 0; i < axis_tick_count(axis); i++) {
        double tick = axis_tick(axis, i);
        double x = x_pixel(axis, tick);
        svg_rect(out, x - 0.5, PLOT_TOP, 1, PLOT_BOTTOM - PLOT_TOP,
                 tick == 0 ? "#222222" : "#dddddd");
        svg_text(out, x, PLOT_BOTTOM + 26, (Lettering){20, "middle", NULL, 88},
                 signed_change(tick).text);
    }
    for (int i = 0; i < tornado->count; i++)
        write_bars(out, &tornado->bars[i], axis, PLOT_TOP + i * height, height, fills);
    svg_text(out, (BARS_LEFT + BARS_RIGHT) / 2.0, PLOT_BOTTOM + 70,
             (Lettering){24, "middle", NULL, 800}, tornado->axis_label);
    for (int end = 0; end < 2; end++) {
        svg_rect(out, 30, PLOT_BOTTOM + 26 + 32 * end, 36, 20, fills[end].text);
        svg_text(out, 76, PLOT_BOTTOM + 43 + 32 * end, (Lettering){20, "start", NULL, 0},
                 end_names[end]);
    }
    svg_close(out);
}
