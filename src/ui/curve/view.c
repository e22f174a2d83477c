#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "ui/curve/curve.h"
#include "ui/hints.h"

enum {
    SIDE_COLUMNS = 30,
    LEAST_CHART_COLUMNS = 40,
    READ_OUT_ROWS = 6,
    FIT_ROWS = 6,
    VALUE_COLUMN = 10
};

static void draw_cursor(const Plot *plot, int level, double value)
{
    int x = plot_column(plot, level);
    for (int y = 0; y < plot->area.height; y++)
        if (area_cell(plot->area, x, y) && area_cell(plot->area, x, y)->glyph == ' ')
            draw_glyph(plot->area, x, y, INK_PURPLE, U'│');
    draw_glyph(plot->area, x, plot_row(plot, value), INK_PURPLE | BOLD, U'◆');
}

static Plot draw_minutes(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    char title[320];
    TEXT_SET(title, "%s: minutes a level", progression->settings.title);
    Chart chart = {0};
    progression_chart(progression, &chart);
    Plot plot = draw_plot(draw_box(box, INK_DIM, title), &chart);
    draw_cursor(&plot, tab->cursor, progression_minutes(progression, tab->cursor));
    chart_free(&chart);
    return plot;
}

static void draw_total(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    Chart chart = {.whole_x = true};
    Series *series = chart_add(&chart, "", SERIES_LINE, INK_SKY, 0);
    double total = progression->settings.first_minutes;
    for (int level = 1; level <= progression->settings.levels; level++) {
        total += progression_minutes(progression, level);
        series_add(series, level, total / 60);
    }
    Plot plot = draw_plot(draw_box(box, INK_DIM, "Running total, hours"), &chart);
    draw_cursor(&plot, tab->cursor, progression_total_minutes(progression, tab->cursor) / 60);
    chart_free(&chart);
}

static void draw_figure(Area area, int y, const char *label, Digits value, const char *unit)
{
    draw_text(area, 0, y, INK_PLAIN, label);
    draw_text(area, draw_text(area, VALUE_COLUMN, y, BOLD, value.text) + 1, y, INK_DIM, unit);
}

static void draw_read_out(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    Band phase = progression_band(progression, progression_phase(progression, tab->cursor));
    double minutes = progression_minutes(progression, tab->cursor);
    char text[64];
    TEXT_SET(text, "Level %d", tab->cursor);
    Area area = area_inset(draw_box(box, INK_PURPLE, text), 1, 0);
    draw_text(area, 0, 0, INK_PLAIN, "Phase");
    draw_text(area, VALUE_COLUMN, 0, phase.ink | BOLD, phase.label);
    if (!isnan(progression->spikes[tab->cursor])) {
        TEXT_SET(text, "spike ×%s", number_exact(progression->spikes[tab->cursor]).text);
        draw_right(area_part(box, 0, 0, box.width - 2, 1), 0, INK_RED | BOLD, text);
    }
    draw_figure(area, 1, "Takes", number_short(minutes, 2), "min");
    draw_figure(area, 2, "Total",
                number_short(progression_total_minutes(progression, tab->cursor), 2), "min");
    draw_figure(area, 3, "Earns", number_short(minutes * progression->settings.xp_per_minute, 0),
                "XP");
}

static void draw_fit(const Ui *ui, Area box, const Progression *progression)
{
    static const char *const hints[] = {"[{limit_down} {limit_up}]",
                                        "[{steepness_down} {steepness_up}]",
                                        "[{midpoint_down} {midpoint_up}]", "[{refit}] fit"};
    Sigmoid curve = progression->fit.curve;
    bool runaway = progression->fit.status == FIT_NO_PLATEAU;
    Area area = area_inset(
        draw_box(box, INK_DIM, progression->by_hand ? "Curve: set by hand" : "Curve: fitted"), 1,
        0);
    draw_figure(area, 0, "limit", runaway ? (Digits){"no plateau"} : number_short(curve.limit, 2),
                "");
    draw_figure(area, 1, "steepness", number_short(curve.steepness, 4), "");
    draw_figure(area, 2, "midpoint", number_short(curve.midpoint, 2), "");
    draw_figure(area, 3, "error²", number_short(progression->fit.sse, 3), "");
    for (int i = 0; i < COUNT_OF(hints); i++)
        draw_hints(area, area.width - hints_width(UI_TEXT(ui, hints[i])), i, UI_TEXT(ui, hints[i]));
}

static void draw_anchors(Area box, const Tab *tab)
{
    const Progression *progression = tab->draft.now.progression;
    Area area = area_inset(draw_box(box, INK_DIM, "Anchors"), 1, 0);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM, "level  minutes  residual");
    int count = 0;
    int before_cursor = 0;
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS; level++) {
        count += !isnan(progression->anchors[level]);
        before_cursor += !isnan(progression->anchors[level]) && level < tab->cursor;
    }
    int y = -clamp_int(before_cursor - area.height / 2, 0, count - area.height);
    for (int level = 1; level <= PROGRESSION_MOST_LEVELS && y < area.height; level++) {
        double minutes = progression->anchors[level];
        if (!isnan(minutes))
            draw_format(area, 0, y++, level == tab->cursor ? REVERSE : INK_PLAIN, "%5d %8s %+9.2f",
                        level, number_short(minutes, 2).text,
                        round_int(100 * (minutes - sigmoid_at(progression->fit.curve, level))) /
                            100.0);
    }
}

static Plot draw_all(const Ui *ui, Area area, const Tab *tab)
{
    if (area.width >= SIDE_COLUMNS + LEAST_CHART_COLUMNS) {
        Area side = area_take_right(&area, SIDE_COLUMNS);
        draw_read_out(area_take_top(&side, READ_OUT_ROWS), tab);
        draw_fit(ui, area_take_top(&side, FIT_ROWS), tab->draft.now.progression);
        draw_anchors(side, tab);
    }
    if (area.height >= 20)
        draw_total(area_take_bottom(&area, area.height / 3), tab);
    return draw_minutes(area, tab);
}

void curve_draw(const Ui *ui, Area area, const Tab *tab)
{
    draw_all(ui, area, tab);
}

/* Drawing is the one way to learn where the plot lies, and the next frame draws afresh. */
void curve_click(const Ui *ui, Area area, Tab *tab, int x)
{
    Plot plot = draw_all(ui, area, tab);
    double share = (x - plot.area.left + 0.5) / max_int(1, plot.area.width);
    if (share >= 0 && share <= 1)
        tab->cursor = clamp_int(round_int(lerp(plot.x.low, plot.x.high, share)), 1,
                                tab->draft.now.progression->settings.levels);
}
