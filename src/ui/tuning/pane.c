#include "ui/tuning/tuning.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/ladder.h"
#include "ui/curve/curve.h"

static int section_count(const Tab *tab)
{
    return tab_design(tab) ? design_section_count(tab_design(tab)) : 1;
}

/* The mode's own section comes first, since it holds what is tuned most. */
static Section section_at(const Tab *tab, int index)
{
    const Design *design = tab_design(tab);
    if (!design)
        return (Section){"progression", progression_options, NULL,
                         &tab->draft.now.progression->settings, -1};
    return design_section(design, index < 3 ? (index + 2) % 3 : index);
}

static int count_options(const Option *options)
{
    int count = 0;
    while (options[count].name)
        count++;
    return count;
}

/* `rows` gets the count up to the end of the row's section. */
static TuningRow locate(const Tab *tab, int index, int *rows)
{
    TuningRow row = {0};
    int i = 0;
    *rows = 0;
    do {
        row.section = section_at(tab, i);
        int count = count_options(row.section.options);
        /* Levels are all alike, so a long ladder is crossed in one stride. */
        if (row.section.level == 0) {
            int skipped =
                clamp_int((index - *rows) / max_int(1, count), 0, tab_design(tab)->level_count - 1);
            i += skipped;
            *rows += skipped * count;
            row.section = section_at(tab, i);
        }
        int place = min_int(index - *rows, count - 1);
        row.option = &row.section.options[place];
        row.line = *rows + i + 1 + place;
        *rows += count;
    } while (index >= *rows && ++i < section_count(tab));
    return row;
}

int tuning_row_count(const Tab *tab)
{
    int rows;
    locate(tab, 1 << 30, &rows);
    return rows;
}

TuningRow tuning_row(const Tab *tab, int index)
{
    int rows;
    return locate(tab, index, &rows);
}

void tuning_follow(TuningPane *pane, const Tab *tab)
{
    for (int i = 0, first = 0; pane->revision != tab->revision && i < section_count(tab); i++) {
        Section section = section_at(tab, i);
        int count = count_options(section.options);
        for (int place = 0; place < count; place++)
            if (&section.options[place] == pane->option && text_same(section.name, pane->section))
                pane->row = first + place;
        first += count;
    }
    pane->row = clamp_int(pane->row, 0, tuning_row_count(tab) - 1);
    TuningRow row = tuning_row(tab, pane->row);
    TEXT_SET(pane->section, "%s", row.section.name);
    pane->option = row.option;
    pane->revision = tab->revision;
}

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
                             value, NULL});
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

static bool move_key(TuningPane *pane, const Tab *tab, const TuningRow *row, uint32_t key)
{
    int place = (int)(row->option - row->section.options);
    if (key == ARROW_UP || key == ARROW_DOWN)
        pane->row += key == ARROW_UP ? -1 : 1;
    else if (key == PAGE_DOWN || key == KEY_TAB)
        pane->row += count_options(row->section.options) - (row->section.level < 0 ? place : 0);
    else if (key == PAGE_UP || key == BACK_TAB)
        pane->row -= row->section.level > 0 ? count_options(row->section.options) : place + 1;
    else if (key == LINE_START || key == LINE_END)
        pane->row = key == LINE_START ? 0 : tuning_row_count(tab);
    else
        return false;
    return true;
}

static bool design_key(TuningPane *pane, Tab *tab, uint32_t key)
{
    Problems problems = {0};
    if (key == 'u')
        tab_undo(tab);
    else if (key == 's')
        tab_save(tab);
    else if (key == 'f')
        tab_take_edit(tab, draft_back_to_file(&tab->draft, &problems), &problems);
    else if (key == 'z')
        tab_take_edit(tab, draft_back_to_shipped(&tab->draft, &problems), &problems);
    else if (key == 'w')
        pane->warning++;
    else
        return false;
    return true;
}

/* Were its first mark left to the game, ".5" would be taken for 5. */
static bool starts_number(uint32_t key, const Option *option)
{
    return (key >= '0' && key <= '9') || key == '.' || key == ',' ||
           (key == '-' && option_is_numeric(option) && option->min < 0);
}

static bool take_key(TuningPane *pane, Tab *tab, const Event *event)
{
    if (pane->prompt.open) {
        if (prompt_key(&pane->prompt, event))
            finish_typing(pane, tab);
        return true;
    }
    uint32_t key = event->key;
    TuningRow row = tuning_row(tab, pane->row);
    if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        nudge(tab, &row, key == ARROW_LEFT ? -1 : 1);
    } else if (key == KEY_RETURN) {
        start_typing(pane, &row, false);
    } else if (starts_number(key, row.option)) {
        start_typing(pane, &row, false);
        prompt_key(&pane->prompt, event);
    } else if (key == DELETE_KEY) {
        set_value(tab, &row, "");
    } else if (key == 'a' && tab_design(tab)) {
        start_typing(pane, &row, true);
    } else if (key == 'd' && tab_design(tab)) {
        remove_level(tab, row.section.level);
    } else {
        return move_key(pane, tab, &row, key) || design_key(pane, tab, key);
    }
    return true;
}

bool tuning_key(TuningPane *pane, Tab *tab, const Event *event)
{
    tuning_follow(pane, tab);
    bool taken = take_key(pane, tab, event);
    tuning_follow(pane, tab);
    return taken;
}
