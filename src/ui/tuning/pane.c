/* The keys of the tuning pane, and the edits that they make. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/ladder.h"
#include "ui/app.h"
#include "ui/curve/curve.h"
#include "ui/hints.h"
#include "ui/tuning/tuning.h"

enum { LEAST_WIDTH = 40, MOST_WIDTH = 44 };

static const KeyGroup tuning_keys = {"tuning", "In the tuning pane", NULL};

/* An empty value takes the key out. A curve is given by hand, or not, as a whole. */
static void set_value(Tab *tab, const TuningRow *row, const char *value)
{
    Edits edits = {0};
    const Progression *progression = tab->draft.now.progression;
    if (progression && !row->option->fallback && *value)
        curve_edits_by_hand(&edits, progression->fit.curve);
    else if (progression && !row->option->fallback)
        curve_edits_refit(&edits);
    edits_add(&edits, (Edit){*value ? EDIT_SET : EDIT_UNSET, row->section.name, row->option->name,
                             value, NULL, false});
    tab_edit(tab, &edits);
}

static void nudge(Tab *tab, const TuningRow *row, int steps)
{
    const Design *design = tab_design(tab);
    ProgressionSettings fitted;
    const void *values = row->section.values;
    if (!design) {
        fitted = curve_settings(tab->draft.now.progression);
        values = &fitted;
    }
    OptionValue value = option_nudged(row->option, values, steps);
    /* As the r key does, step over a rule that the design lacks the keys for. */
    for (int more = 2; row->option->choices == rule_names && design &&
                       !design_allows_rule(design, name_index(value.text, rule_names));
         more++)
        value = option_nudged(row->option, values, steps * more);
    if (row->option->type == OPTION_TEXT)
        tab_say(tab, INK_YELLOW, "Press Enter to type a new %s", row->option->name);
    else
        set_value(tab, row, value.text);
}

static void add_level(TuningPane *pane, Tab *tab, const char *name)
{
    int after = tuning_row(tab, pane->row).section.level;
    after = after < 0 ? tab_design(tab)->level_count - 1 : after;
    Edits edits = {0};
    if (!ladder_add_level(tab_design(tab), after, name, &edits)) {
        tab_say(tab, INK_RED, "Not added: a level needs a name of its own, with no brackets");
    } else if (tab_edit(tab, &edits)) {
        TEXT_SET(pane->section, LEVEL_PREFIX "%s", name);
        pane->option = level_options(tab_design(tab)->mode);
    }
}

static void remove_level(Tab *tab, int level)
{
    if (level < 0 || tab_design(tab)->level_count == 1) {
        tab_say(tab, INK_YELLOW, "%s",
                level < 0 ? "Move to a level to remove it" : "A design needs at least one level");
        return;
    }
    Edits edits = {0};
    ladder_remove_level(tab_design(tab), level, &edits);
    tab_edit(tab, &edits);
}

static void finish_typing(TuningPane *pane, Tab *tab)
{
    char *text = text_trimmed(pane->prompt.text, strlen(pane->prompt.text));
    TuningRow row = tuning_row(tab, pane->row);
    if (*text && pane->naming_level && tab_design(tab))
        add_level(pane, tab, text);
    else if (*text && !pane->naming_level)
        set_value(tab, &row, text);
    free(text);
}

static void start_typing(TuningPane *pane, const TuningRow *row, bool naming_level)
{
    char label[96];
    TEXT_SET(label, "%s =", row->option->name);
    prompt_open(&pane->prompt, naming_level ? "New level's name:" : label);
    pane->naming_level = naming_level;
}

static TuningRow chosen_row(Pane *pane)
{
    TuningPane *tuning = pane->state;
    tuning_follow(tuning, pane_tab(pane));
    return tuning_row(pane_tab(pane), tuning->row);
}

static void move_by(Pane *pane, int rows)
{
    TuningPane *tuning = pane->state;
    tuning_follow(tuning, pane_tab(pane));
    tuning->row += rows;
    tuning_follow(tuning, pane_tab(pane));
}

static void move_by_section(Pane *pane, int direction)
{
    TuningRow row = chosen_row(pane);
    int place = (int)(row.option - row.section.options);
    int count = tuning_options_in(&row.section);
    if (direction > 0)
        move_by(pane, count - (row.section.level < 0 ? place : 0));
    else
        move_by(pane, row.section.level > 0 ? -count : -place - 1);
}

static void move_to_end(Pane *pane, int direction)
{
    move_by(pane, direction * tuning_row_count(pane_tab(pane)));
}

static void nudge_value(Pane *pane, int steps)
{
    TuningRow row = chosen_row(pane);
    nudge(pane_tab(pane), &row, steps);
}

static void type_value(Pane *pane, int naming_level)
{
    TuningRow row = chosen_row(pane);
    start_typing(pane->state, &row, naming_level);
}

static void unset_value(Pane *pane, int unused)
{
    (void)unused;
    TuningRow row = chosen_row(pane);
    set_value(pane_tab(pane), &row, "");
}

static void delete_level(Pane *pane, int unused)
{
    (void)unused;
    remove_level(pane_tab(pane), chosen_row(pane).section.level);
}

static void go_back(Pane *pane, int to_shipped)
{
    Tab *tab = pane_tab(pane);
    Problems problems = {0};
    tab_take_edit(tab,
                  (to_shipped ? draft_back_to_shipped : draft_back_to_file)(&tab->draft, &problems),
                  &problems);
}

static void next_warning(Pane *pane, int unused)
{
    (void)unused;
    ((TuningPane *)pane->state)->warning++;
}

static bool applies(const Pane *pane)
{
    return !pane_on_review(pane);
}

/* Starting a game gives the steering keys back to it. */
static bool has_focus(const Pane *pane)
{
    const Play *play = &pane_tab(pane)->play;
    return !(play->claims_keys && !play->bot && play_is_live(play));
}

static void toggle(Pane *pane, int unused)
{
    (void)unused;
    Tab *tab = pane_tab(pane);
    pane->open = !pane_has_focus(pane);
    if (tab->review)
        tab_take_over(tab, pane->ui->now);
    tab->play.claims_keys = false;
}

static bool always(const Pane *pane, const Binding *binding)
{
    (void)pane;
    (void)binding;
    return true;
}

static bool in_focus(const Pane *pane, const Binding *binding)
{
    (void)binding;
    return pane_has_focus(pane) && !((const TuningPane *)pane->state)->prompt.open;
}

static bool has_levels(const Pane *pane, const Binding *binding)
{
    return in_focus(pane, binding) && tab_design(pane_tab(pane));
}

static const Binding keys[] = {
    {&app_keys, "tune", "t", toggle, .help = "tuning pane", .hint = "tune", .when = always},
    {&tuning_keys, "less", "←", nudge_value, -1, "nudge the value down, up", "nudge",
     .when = in_focus},
    {&tuning_keys, "more", "→", nudge_value, 1, .when = in_focus},
    {&tuning_keys, "type", "Enter", type_value, false, "type a value", "type", .when = in_focus},
    {&tuning_keys, "unset", "Del", unset_value, .help = "take the key out", .when = in_focus},
    {&tuning_keys, "previous_key", "↑", move_by, -1, "previous, next key", .when = in_focus},
    {&tuning_keys, "next_key", "↓", move_by, 1, .when = in_focus},
    {&tuning_keys, "next_section", "Tab PgDn", move_by_section, 1, "next, previous section",
     .when = in_focus},
    {&tuning_keys, "previous_section", "PgUp Shift-Tab", move_by_section, -1, .when = in_focus},
    {&tuning_keys, "first_key", "Home", move_to_end, -1, "first, last key", .when = in_focus},
    {&tuning_keys, "last_key", "End", move_to_end, 1, .when = in_focus},
    {&tuning_keys, "add_level", "a", type_value, true, "add, delete a level", "add/del level",
     .when = has_levels},
    {&tuning_keys, "delete_level", "d", delete_level, .when = has_levels},
    {&tuning_keys, "undo", "u", run_undo, 0, "undo", "undo", .when = in_focus},
    {&tuning_keys, "file_values", "f", go_back, false, "back to the file's values", "file's",
     .when = in_focus},
    {&tuning_keys, "shipped_values", "z", go_back, true, "back to the shipped values", "shipped",
     .when = in_focus},
    {&tuning_keys, "save", "s", run_save, 0, "save", "save", .when = in_focus},
    {&tuning_keys, "next_warning", "w", next_warning, .help = "next warning", .when = in_focus},
    {0},
};

/* Were its first mark left to the game, ".5" would be taken for 5. */
static bool starts_number(uint32_t key, const Option *option)
{
    return (key >= '0' && key <= '9') || key == '.' || key == ',' ||
           (key == '-' && option_is_numeric(option) && option->min < 0);
}

static bool take_typing(Pane *pane, const Event *event)
{
    TuningPane *tuning = pane->state;
    if (!has_focus(pane))
        return false;
    TuningRow row = chosen_row(pane);
    if (!tuning->prompt.open && !event->pasted && starts_number(event->key, row.option))
        start_typing(tuning, &row, false);
    if (!tuning->prompt.open)
        return false;
    if (prompt_key(&tuning->prompt, event))
        finish_typing(tuning, pane_tab(pane));
    return true;
}

static bool take_event(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_KEY)
        return take_typing(pane, event);
    if (event->kind == EVENT_POINTER || !area_covers(pane->area, event->x, event->y))
        return false;
    if (event->kind == EVENT_CLICK)
        tuning_click(pane->state, pane_tab(pane), pane->area, event->y);
    else if (!((TuningPane *)pane->state)->prompt.open)
        move_by(pane, event->key == ARROW_UP ? -1 : 1);
    return true;
}

static Area layout(Pane *pane, Area *room)
{
    return area_take_right(room, clamp_int(pane->ui->screen.width / 3, LEAST_WIDTH, MOST_WIDTH));
}

static void draw(Pane *pane)
{
    tuning_draw(
        pane->state, pane_tab(pane), pane->area,
        UI_TEXT(pane->ui,
                has_focus(pane)
                    ? " [{previous_key}{next_key}] key  [{next_section}] section  [{close}] close "
                    : " The game has the keys; [{tune}] to tune "));
}

static const KeyGroup *group(const Pane *pane)
{
    (void)pane;
    return &tuning_keys;
}

static const char *hints(const Pane *pane)
{
    return ((const TuningPane *)pane->state)->prompt.open ? "[Enter] accept  [Esc] cancel" : "";
}

const PaneKind tuning_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(TuningPane),
    .starts_closed = true,
    .applies = applies,
    .has_focus = has_focus,
    .keys = keys,
    .group = group,
    .hints = hints,
    .layout = layout,
    .draw = draw,
    .event = take_event,
    .close = pane_close,
};
