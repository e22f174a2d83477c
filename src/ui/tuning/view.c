#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/plot.h"
#include "canvas/widgets.h"
#include "design/ladder.h"
#include "ui/curve/curve.h"
#include "ui/tuning/tuning.h"

enum {
    HELP_ROWS = 4,
    WARNING_ROWS = 5,
    VALUE_COLUMN = 20,
    LEAST_LIST_ROWS = 5,
    LEAST_PLOT_ROWS = 5
};

typedef struct {
    Area list;
    Area help;
    Area below; /* the plot, and any warning */
} PaneLayout;

static PaneLayout lay_out(Area box, const Tab *tab)
{
    PaneLayout layout = {.list = area_inset(box, 2, 1)};
    int wanted = (tab_design(tab) ? clamp_int(box.height / 3, 6, 11) : 0) +
                 (tab->draft.now.warnings.count ? WARNING_ROWS : 0);
    layout.below = area_take_bottom(
        &layout.list, min_int(wanted, layout.list.height - HELP_ROWS - 1 - LEAST_LIST_ROWS));
    layout.help = area_take_bottom(&layout.list, HELP_ROWS + 1);
    return layout;
}

static void draw_row(Area line, const Tab *tab, const TuningRow *row, bool chosen)
{
    bool edited = edits_find(&tab->draft.edits, row->section.name, row->option->name) >= 0;
    OptionValue value = option_value(row->option, row->section.values);
    bool fitted = !*value.text && !tab_design(tab) && option_is_numeric(row->option);
    if (fitted) {
        ProgressionSettings settings = curve_settings(tab->draft.now.progression);
        value = option_value(row->option, &settings);
    }
    Style style = chosen ? REVERSE : INK_PLAIN;
    draw_fill(line, style, ' ');
    draw_format(line, 0, 0, style, "%c%s", edited ? '*' : ' ', row->option->name);
    int x = draw_text(line, VALUE_COLUMN, 0,
                      style | BOLD | (edited && !chosen ? INK_YELLOW : INK_PLAIN),
                      *value.text ? value.text : "-");
    if (fitted || row->option->unit)
        draw_text(line, x + 1, 0, chosen ? style : INK_DIM,
                  fitted ? "(fitted)" : row->option->unit);
}

static void draw_list(TuningPane *pane, const Tab *tab, Area area)
{
    int count = tuning_row_count(tab);

    int line = tuning_row(tab, pane->row).line;
    pane->top = max_int(0, clamp_int(pane->top, line - area.height + 1, line - 1));
    for (int index = max_int(0, pane->row - area.height);
         index < min_int(count, pane->row + area.height); index++) {
        TuningRow row = tuning_row(tab, index);
        int y = row.line - pane->top;
        /* The top line always names the section that it is in. */
        if (row.option == row.section.options || y == 0) {
            int heading = row.option == row.section.options ? max_int(y - 1, y < 0 ? y : 0) : 0;
            draw_clear(area_part(area, 0, heading, area.width, 1));
            draw_format(area, 0, heading, INK_SKY | BOLD, "[%s]", row.section.name);
        }
        if (y > 0)
            draw_row(area_part(area, 0, y, area.width, 1), tab, &row, index == pane->row);
    }
}

static void draw_help(const TuningPane *pane, const Tab *tab, Area area)
{
    TuningRow row = tuning_row(tab, pane->row);
    Area first = area_take_top(&area, 1);
    draw_fill(first, INK_DIM, U'─');
    if (pane->prompt.open)
        prompt_draw(&pane->prompt, first);
    Buffer allowed = {0};
    if (option_is_numeric(row.option))
        buffer_printf(&allowed, "%s to %s", number_exact(row.option->min).text,
                      number_exact(row.option->max).text);
    else
        option_describe_allowed(row.option, &allowed);
    const char *fallback = section_default(&row.section, row.option);
    if (fallback && option_is_numeric(row.option))
        buffer_printf(&allowed, "; default %.7s", fallback);
    draw_text(area_take_top(&area, 1), 0, 0, INK_DIM, allowed.bytes);
    draw_wrapped(area, 0, INK_PLAIN, row.option->help);
    buffer_free(&allowed);
}

static void draw_warning(const TuningPane *pane, const Problems *warnings, Area *area)
{
    int index = pane->warning % warnings->count;
    const Problem *warning = &warnings->items[index];
    char place[48] = "";
    char text[640];
    if (warning->line > 0)
        TEXT_SET(place, ", line %d", warning->line);
    if (warnings->count > 1)
        TEXT_SET(text, "Warning %d of %d (w: next)%s: %s", index + 1, warnings->count, place,
                 warning->message);
    else
        TEXT_SET(text, "Warning%s: %s", place, warning->message);
    draw_wrapped(area_take_bottom(area, wrapped_height(text, area->width)), 0, INK_YELLOW | BOLD,
                 text);
}

static void draw_ladder(Area area, const Design *design)
{
    Chart chart = {0};
    ladder_chart(design, &chart);
    Area legend = area_take_top(&area, 1);
    int x = draw_text(legend, 0, 0, INK_DIM, "By level ");
    for (int i = 0; i < chart.series_count; i++)
        x = draw_format(legend, x, 0, chart.series[i].ink, "%c %s ", (char)chart.series[i].marker,
                        chart.series[i].label);
    draw_plot(area, &chart);
    chart_free(&chart);
}

void tuning_draw(TuningPane *pane, const Tab *tab, Area box, const char *hints)
{
    draw_box(box, INK_SKY, tab_has_edits(tab) ? "Tuning (unsaved)" : "Tuning");
    draw_hints(box, 2, box.height - 1, hints);
    PaneLayout layout = lay_out(box, tab);
    tuning_follow(pane, tab);
    draw_list(pane, tab, layout.list);
    draw_help(pane, tab, layout.help);
    if (tab->draft.now.warnings.count > 0)
        draw_warning(pane, &tab->draft.now.warnings, &layout.below);
    if (tab_design(tab) && layout.below.height >= LEAST_PLOT_ROWS)
        draw_ladder(layout.below, tab_design(tab));
}

void tuning_click(TuningPane *pane, const Tab *tab, Area box, int y)
{
    Area list = lay_out(box, tab).list;
    int end = min_int(tuning_row_count(tab), pane->row + list.height);
    if (y >= list.top + list.height || pane->prompt.open)
        return;
    for (int index = max_int(0, pane->row - list.height); index < end; index++)
        if (tuning_row(tab, index).line - pane->top == y - list.top)
            pane->row = index;
    tuning_follow(pane, tab);
}
