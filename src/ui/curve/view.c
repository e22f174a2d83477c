/* The charts of the Curve tab, and its warning. */
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "curve/fit.h"
#include "ui/curve/curve.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { SIDE_COLUMNS = 30, LEAST_CHART_COLUMNS = 40 };

/* Frees the chart. `value` is that of the cursor's level. */
static Plot draw_with_cursor(Area box, const char *title, Chart *chart, int level, double value)
{
    Plot plot = draw_plot(draw_box(box, INK_DIM, title), chart);
    int x = plot_column(&plot, level);
    for (int y = 0; y < plot.area.height; y++)
        if (area_cell(plot.area, x, y) && area_cell(plot.area, x, y)->glyph == ' ')
            draw_glyph(plot.area, x, y, INK_PURPLE, U'│');
    draw_glyph(plot.area, x, plot_row(&plot, value), INK_PURPLE | BOLD, U'◆');
    place_cursor(plot.area, x, plot_row(&plot, value));
    chart_free(chart);
    return plot;
}

static Plot draw_minutes(Area box, const Tab *tab, bool log_scale)
{
    const Progression *progression = tab->draft.now.progression;
    Sentence title = sentence("%s: minutes a level", progression->settings.title);
    Chart chart = {.log_y = log_scale};
    progression_chart(progression, &chart);
    if (tab->curve_before) {
        Series *before = chart_add(&chart, "", SERIES_LINE, INK_DIM, 'b');
        for (int level = 1; level <= tab->curve_before->settings.levels; level++)
            series_add(before, level, tab->curve_before->minutes[level]);
    }
    return draw_with_cursor(box, title.text, &chart, tab->cursor,
                            progression->minutes[tab->cursor]);
}

static void draw_total(Area box, const Tab *tab, bool log_scale)
{
    const double *totals = tab->draft.now.progression->total_minutes;
    Chart chart = {.whole_x = true, .log_y = log_scale};
    Series *series = chart_add(&chart, "", SERIES_LINE, INK_SKY, 0);
    for (int level = 1; level <= tab->draft.now.progression->settings.levels; level++)
        series_add(series, level, totals[level] / 60);
    draw_with_cursor(box, "Running total, hours", &chart, tab->cursor, totals[tab->cursor] / 60);
}

/* What is wrong in a sentence, and under it the key that mends it. */
static void draw_warning(const Ui *ui, Area *area, const Progression *progression)
{
    const Fit *fit = &progression->fit;
    char text[200];
    char advice[120] = "[{mend}] go through every anchor";
    if (fit->is_far_off)
        TEXT_SET(text, "Level %g is far off: its anchor is %s min, and the curve gives %s.",
                 fit->worst.point.x, number_exact(fit->worst.point.y).text,
                 number_exact(number_rounded(fit->worst.fitted, 4)).text);
    else
        TEXT_SET(text, "Doubtful: %.*s.", (int)strcspn(fit_explain(fit), ";"), fit_explain(fit));
    const Fit *better = &progression->alternative;
    if (fit_is_sound(better))
        TEXT_SET(advice, "[{mend}] use %s, %s at worst", better->curve.family->name,
                 fit_worst_in_words(better, "×").text);
    int height = wrapped_height(text, area->width - 2);
    Area rows = area_inset(area_take_top(area, height + 1), 1, 0);
    draw_wrapped(rows, 0, INK_YELLOW | BOLD, text);
    draw_hints(rows, 0, height, UI_TEXT(ui, advice));
}

void curve_draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    CurveView *view = pane->state;
    Area area = pane->area;
    if (area.width >= SIDE_COLUMNS + LEAST_CHART_COLUMNS)
        curve_draw_side(pane->ui, area_take_right(&area, SIDE_COLUMNS), tab);
    if (area.height >= 20)
        draw_total(area_take_bottom(&area, area.height / 3), tab, view->log_scale);
    if (tab->draft.now.progression->is_doubtful)
        draw_warning(pane->ui, &area, tab->draft.now.progression);
    view->plot = draw_minutes(area, tab, view->log_scale);
    Hints scale = ui_hints(pane->ui, view->log_scale ? " [{log_scale}] linear scale "
                                                     : " [{log_scale}] log scale ");
    draw_hints(area, area.width - 2 - hints_width(scale.text), area.height - 1, scale.text);
}
