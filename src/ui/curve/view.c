/* The charts of the Curve tab, and its warning. */
#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "curve/fit_warnings.h"
#include "ui/curve/curve.h"
#include "ui/keys/hints.h"

enum { SIDE_COLUMNS = 30, LEAST_CHART_COLUMNS = 40 };

static void draw_cursor(const Plot *plot, int level, double value)
{
    int x = plot_column(plot, level);
    for (int y = 0; y < plot->area.height; y++)
        if (area_cell(plot->area, x, y) && area_cell(plot->area, x, y)->glyph == ' ')
            draw_glyph(plot->area, x, y, INK_PURPLE, U'│');
    draw_glyph(plot->area, x, plot_row(plot, value), INK_PURPLE | BOLD, U'◆');
}

static Plot draw_minutes(Area box, const Tab *tab, bool log_scale)
{
    const Progression *progression = tab->draft.now.progression;
    char title[320];
    TEXT_SET(title, "%s: minutes a level", progression->settings.title);
    Chart chart = {.log_y = log_scale};
    progression_chart(progression, &chart);
    if (tab->curve_before) {
        Series *before = chart_add(&chart, "", SERIES_LINE, INK_DIM, 'b');
        for (int level = 1; level <= tab->curve_before->settings.levels; level++)
            series_add(before, level, progression_minutes(tab->curve_before, level));
    }
    Plot plot = draw_plot(draw_box(box, INK_DIM, title), &chart);
    draw_cursor(&plot, tab->cursor, progression_minutes(progression, tab->cursor));
    chart_free(&chart);
    return plot;
}

static void draw_total(Area box, const Tab *tab, bool log_scale)
{
    const Progression *progression = tab->draft.now.progression;
    Chart chart = {.whole_x = true, .log_y = log_scale};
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

/* What is wrong in a sentence, and under it the key that mends it. */
static void draw_warning(const Ui *ui, Area *area, const Progression *progression)
{
    const Fit *fit = &progression->fit;
    char text[200];
    char advice[120];
    if (fit->is_far_off)
        TEXT_SET(text, "Level %g is far off: its anchor is %s min, and the curve gives %s.",
                 fit->worst.point.x, number_exact(fit->worst.point.y).text,
                 number_exact(number_rounded(fit->worst.fitted, 4)).text);
    else
        TEXT_SET(text, "Doubtful: %.*s.", (int)strcspn(fit_explain(fit), ";"), fit_explain(fit));
    if (curve_way_out(progression) == &through_family)
        TEXT_SET(advice, "[{mend}] go through every anchor");
    else
        TEXT_SET(advice, "[{mend}] use %s, %s at worst", curve_way_out(progression)->name,
                 fit_worst_in_words(&progression->alternative, "×").text);
    int height = wrapped_height(text, area->width - 2);
    Area rows = area_inset(area_take_top(area, height + 1), 1, 0);
    draw_wrapped(rows, 0, INK_YELLOW | BOLD, text);
    draw_hints(rows, 0, height, UI_TEXT(ui, advice));
}

static Plot draw_all(const Pane *pane, const Tab *tab)
{
    const CurveView *view = pane->state;
    Area area = pane->area;
    if (area.width >= SIDE_COLUMNS + LEAST_CHART_COLUMNS)
        curve_draw_side(pane->ui, area_take_right(&area, SIDE_COLUMNS), tab);
    if (area.height >= 20)
        draw_total(area_take_bottom(&area, area.height / 3), tab, view->log_scale);
    if (progression_is_doubtful(tab->draft.now.progression))
        draw_warning(pane->ui, &area, tab->draft.now.progression);
    Plot plot = draw_minutes(area, tab, view->log_scale);
    Hints scale = ui_hints(pane->ui, view->log_scale ? " [{log_scale}] linear scale "
                                                     : " [{log_scale}] log scale ");
    draw_hints(area, area.width - 2 - hints_width(scale.text), area.height - 1, scale.text);
    return plot;
}

void curve_draw(const Pane *pane, const Tab *tab)
{
    draw_all(pane, tab);
}

/* Drawing is the one way to learn where the plot lies, and the next frame draws afresh. */
void curve_click(const Pane *pane, Tab *tab, int x)
{
    Plot plot = draw_all(pane, tab);
    double share = (x - plot.area.left + 0.5) / max_int(1, plot.area.width);
    if (share >= 0 && share <= 1)
        tab->cursor = clamp_int(round_int(lerp(plot.x.low, plot.x.high, share)), 1,
                                tab->draft.now.progression->settings.levels);
}
