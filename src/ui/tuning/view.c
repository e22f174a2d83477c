#include "ui/game/view.h"
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "design/ladder.h"
#include "ui/curve/curve.h"
#include "ui/keys/hints.h"
#include "ui/tuning/tuning.h"

enum {
    HELP_ROWS = 4,
    WARNING_ROWS = 5,
    VALUE_COLUMN = 20,
    FORMULA_COLUMN = 12,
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
    bool has_ladder = tab_design(tab) && tab_design(tab)->level_count > 1;
    int wanted = (has_ladder ? clamp_int(box.height / 3, 6, 11) : 0) +
                 (tab->draft.now.warnings.count ? WARNING_ROWS : 0);
    layout.below = area_take_bottom(
        &layout.list, min_int(wanted, layout.list.height - HELP_ROWS - 1 - LEAST_LIST_ROWS));
    layout.help = area_take_bottom(&layout.list, HELP_ROWS + 1);
    return layout;
}

static bool is_written(const Tab *tab, const TuningRow *row)
{
    return document_value(&tab->draft.now.document, row->section.name, row->option->name);
}

static bool is_unused(const Tab *tab, const TuningRow *row)
{
    return tab_design(tab) && !rule_reads_key(tab_design(tab), &row->section, row->option);
}

/* A key that the rule does not read, or a value that only follows from a formula. */
static bool is_in_background(const Tab *tab, const TuningRow *row)
{
    return is_unused(tab, row) || (row->section.generated && !is_written(tab, row));
}

static void draw_row(Area line, const Tab *tab, const TuningRow *row, bool chosen)
{
    bool edited = edits_find(&tab->draft.edits, row->section.name, row->option->name) >= 0;
    OptionValue value = option_value(row->option, row->section.values);
    bool fitted = !*value.text && !tab_design(tab) && option_is_numeric(row->option);
    if (fitted) {
        ProgressionSettings settings = curve_settings(tab->draft.now.progression);
        value = option_value(row->option, &settings);
        fitted = *value.text;
    }
    bool is_formula = row->section.formulas && row->option->type == OPTION_TEXT;
    int column = text_same(row->section.name, "ladder") ? FORMULA_COLUMN : VALUE_COLUMN;
    bool dim = !chosen && !edited && is_in_background(tab, row);
    Style style = chosen ? REVERSE : dim ? INK_DIM : INK_PLAIN;
    draw_fill(line, style, ' ');
    draw_format(area_part(line, 0, 0, column - 1, 1), 0, 0, style, "%c%s", edited ? '*' : ' ',
                row->option->name);
    int x = draw_text(line, column, 0,
                      dim ? style : style | BOLD | (edited && !chosen ? INK_YELLOW : INK_PLAIN),
                      *value.text ? value.text : "-");
    const char *note = fitted                ? "(fitted)"
                       : is_unused(tab, row) ? "(unused)"
                       : is_formula          ? NULL
                                             : row->option->unit;
    if (note)
        draw_text(line, x + 1, 0, chosen ? style : INK_DIM, note);
    if (chosen)
        place_cursor(line, 0, 0);
}

static bool shows_effect_marks(const TuningPane *pane, const Tab *tab)
{
    return pane->effects.wanted && tab_design(tab);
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
        if (y <= 0 || y >= area.height)
            continue;
        Area cells = area_part(area, 0, y, area.width, 1);
        if (shows_effect_marks(pane, tab) && !tuning_formula(tab, &row))
            effect_marks_draw(&pane->effects, area_take_right(&cells, EFFECT_MARK_COLUMNS),
                              &row.section, row.option);
        draw_row(cells, tab, &row, index == pane->row);
    }
}

static void draw_allowed(Area line, const Tab *tab, const TuningRow *row, const Ui *ui)
{
    Option option = tuning_option(tab, row);
    Advice allowed = option_is_numeric(&option) ? option_range(&option) : option_allowed(&option);
    const char *own = tuning_own_value(tab, row);
    if (own && option_is_numeric(row->option))
        TEXT_ADD(allowed.text, "; %s: back to %s", ui_key_name(ui, "unset").text, own);
    draw_text(line, 0, 0, INK_DIM, allowed.text);
}

/* What the pane can do here that a key's own help would not say; or NULL. */
static const char *hint_for(const Tab *tab, const TuningRow *row)
{
    if (text_same(row->section.name, "constants"))
        return "{add_constant} adds a constant, {delete_level} deletes one";
    if (row->section.formulas && row->option != row->section.options)
        return "{type}: a number, or a formula in n";
    if (row->section.generated)
        return is_written(tab, row) ? "This level's own; {unset} goes back"
                                    : "From [ladder], until you change it";
    return NULL;
}

static void draw_help(const TuningPane *pane, const Tab *tab, Area area, const Ui *ui)
{
    TuningRow row = tuning_row(tab, pane->row);
    Area first = area_take_top(&area, 1);
    draw_fill(first, INK_DIM, U'─');
    if (text_after(row.section.name, BOT_PREFIX))
        draw_right(first, 0, INK_DIM, UI_TEXT(ui, " {add_bot} adds a bot"));
    else if (row.section.level >= 0 && tab_design(tab))
        draw_right(first, 0, INK_DIM,
                   UI_TEXT(ui, " {add_level} adds a level, {delete_level} deletes it"));
    if (pane->prompt.open)
        prompt_draw(&pane->prompt, first);

    const char *formula = tuning_formula(tab, &row);
    const char *hint = hint_for(tab, &row);
    if (pane->prompt.open && *pane->fault) {
        draw_wrapped(area, 0, INK_YELLOW, pane->fault);
    } else if (pane->prompt.open && row.section.formulas) {
        draw_wrapped(area, 0, INK_DIM,
                     "+ - * / ^  n<5 ? a : b  min max mod floor round sqrt exp ln sin "
                     "sigmoid(x, limit, steepness, midpoint)");
    } else if (!pane->prompt.open && !formula && shows_effect_marks(pane, tab)) {
        draw_wrapped(area, 0, INK_PLAIN,
                     effect_marks_explain(&pane->effects, &row.section, row.option).text);
    } else {
        Area line = area_take_top(&area, 1);
        if (hint)
            draw_text(line, 0, 0, INK_DIM, UI_TEXT(ui, hint));
        else
            draw_allowed(line, tab, &row, ui);
        Sentence help = tab_design(tab) ? in_words_of(tab_design(tab), row.option->help)
                                        : sentence("%s", row.option->help);
        draw_wrapped(area, 0, INK_PLAIN, formula ? formula : help.text);
    }
}

static void draw_warning(const TuningPane *pane, const Problems *warnings, Area *area, const Ui *ui)
{
    int index = pane->warning % warnings->count;
    const Problem *warning = &warnings->items[index];
    char place[48] = "";
    char text[640];
    if (warning->line > 0)
        TEXT_SET(place, ", line %d", warning->line);
    if (warnings->count > 1)
        TEXT_SET(text, "Warning %d of %d (%s: next)%s: %s", index + 1, warnings->count,
                 ui_key_name(ui, "next_warning").text, place, warning->message);
    else
        TEXT_SET(text, "Warning%s: %s", place, warning->message);
    draw_wrapped(area_take_bottom(area, wrapped_height(text, area->width)), 0, INK_YELLOW | BOLD,
                 text);
}

static void draw_ladder(Area area, const TuningPane *pane, const Tab *tab)
{
    const Design *design =
        pane->prompt.open && pane->preview.design ? pane->preview.design : tab_design(tab);
    bool on_formula = text_same(pane->section, "ladder");
    Chart chart = {0};
    ladder_chart(design, on_formula ? option_find(design->level_options, pane->key) : NULL, &chart);
    chart_name(&chart, "", "", "By level");
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}

void tuning_draw(TuningPane *pane, const Tab *tab, Area box, const Ui *ui)
{
    bool weighing = shows_effect_marks(pane, tab);
    draw_box(box, INK_SKY,
             sentence("Tuning%s%s%s", tab_has_edits(tab) ? " (unsaved)" : "", weighing ? ": " : "",
                      weighing ? effect_marks_title(&pane->effects).text : "")
                 .text);
    PaneLayout layout = lay_out(box, tab);
    tuning_follow(pane, tab);
    draw_list(pane, tab, layout.list);
    draw_help(pane, tab, layout.help, ui);
    if (tab->draft.now.warnings.count > 0)
        draw_warning(pane, &tab->draft.now.warnings, &layout.below, ui);
    if (tab_design(tab) && layout.below.height >= LEAST_PLOT_ROWS)
        draw_ladder(layout.below, pane, tab);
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
