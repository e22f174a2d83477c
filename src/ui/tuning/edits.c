/* The changes that the tuning pane makes to a design. */
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/ladder.h"
#include "lab/challenge.h"
#include "ui/curve/curve.h"
#include "ui/tuning/tuning.h"

/* The key whose formula uses this row's constant; "" for any other row. */
static const char *user_of(const Tab *tab, const TuningRow *row)
{
    if (!text_same(row->section.name, "constants"))
        return "";
    return tab_design(tab)->formulas->used_by[row->option - row->section.options];
}

/* A curve is given by hand, or not, as a whole. */
bool tuning_set(Tab *tab, const TuningRow *row, const char *value)
{
    if (!*value && *user_of(tab, row)) {
        tab_say(tab, INK_RED, "Not deleted: %s still uses %s; change that formula first",
                user_of(tab, row), row->option->name);
        return false;
    }
    Edits edits = {0};
    const Progression *progression = tab->draft.now.progression;
    if (progression && !row->option->fallback && *value)
        edits = curve_edits_by_hand(progression->fit.curve);
    else if (progression && !row->option->fallback)
        edits = curve_edits_refit();
    edits_add(&edits, (Edit){*value ? EDIT_SET : EDIT_UNSET, row->section.name, row->option->name,
                             value, NULL, false});
    return tab_edit(tab, &edits);
}

/* A level's own value or a curve by hand goes back further, to what the design works out. */
void tuning_go_back(Tab *tab, const TuningRow *row)
{
    const char *name = row->option->name;
    const char *own = document_value(&tab->draft.file, row->section.name, name);
    const char *now = document_value(&tab->draft.now.document, row->section.name, name);
    bool overrides = row->section.generated || (!tab_design(tab) && !row->option->fallback);
    if (own && !(now && strcmp(own, now) == 0))
        tuning_set(tab, row, own);
    else if (!own || overrides)
        tuning_set(tab, row, "");
    else
        tab_say(tab, INK_YELLOW,
                "%s has the design's own value; to take the key out, type - as its value", name);
}

static bool set_key(Tab *tab, const char *section, const char *key, const char *value)
{
    Edits edits = {0};
    edits_set(&edits, section, key, value);
    return tab_edit(tab, &edits);
}

static double last_digit_of(const char *number)
{
    const char *point = number ? strpbrk(number, ".,") : NULL;
    return point ? pow(10, -(double)strspn(point + 1, "0123456789")) : 1;
}

/* A constant has no step of its own. The file's spelling counts, so 1.19 goes to 1.2, then 1.21. */
static double step_of_constant(const Tab *tab, const TuningRow *row)
{
    const char *name = row->option->name;
    double size = fabs(option_number(row->option, row->section.values));
    double step = fmin(last_digit_of(document_value(&tab->draft.file, "constants", name)),
                       last_digit_of(document_value(&tab->draft.now.document, "constants", name)));
    return size > 0 ? fmax(step, number_round_step(size / 400)) : step;
}

Option tuning_option(const Tab *tab, const TuningRow *row)
{
    Option option = *row->option;
    for (int i = 0; tab->challenge && i < tab->challenge->brief.key_count; i++) {
        const VariedKey *key = &tab->challenge->brief.keys[i];
        if (text_same(key->section, row->section.name) && text_same(key->name, option.name)) {
            option.min = key->low;
            option.max = key->high;
        }
    }
    return option;
}

void tuning_nudge(Tab *tab, const TuningRow *row, int steps)
{
    const Design *design = tab_design(tab);
    Option option = tuning_option(tab, row);
    const void *values = row->section.values;
    ProgressionSettings fitted;
    if (!design) {
        fitted = curve_settings(tab->draft.now.progression);
        values = &fitted;
        if (!option.fallback && isnan(fitted.limit)) {
            tab_say(tab, INK_YELLOW, "Only a sigmoid has a %s; change the family first",
                    option.name);
            return;
        }
    }
    if (text_same(row->section.name, "constants"))
        option.step = step_of_constant(tab, row);
    OptionValue value = option_nudged(&option, values, steps);
    /* As the r key does, step over a rule that the design lacks the keys for. */
    for (int more = 2; option.choices == rule_names && design &&
                       !design_allows_rule(design, name_index(value.text, rule_names));
         more++)
        value = option_nudged(&option, values, steps * more);
    tuning_set(tab, row, value.text);
}

void tuning_resize_ladder(Tab *tab, int change)
{
    set_key(tab, "ladder", "levels", number_exact(tab_design(tab)->level_count + change).text);
}

bool tuning_add_level(TuningPane *pane, Tab *tab, const char *name)
{
    int after = tuning_row(tab, pane->row).section.level;
    after = after < 0 ? tab_design(tab)->level_count - 1 : after;
    Edits edits = {0};
    if (!ladder_add_level(tab_design(tab), after, name, &edits)) {
        tab_say(tab, INK_RED, "Not added: a level needs a name of its own, with no brackets");
        return false;
    }
    bool added = tab_edit(tab, &edits);
    if (added)
        tuning_go_to(pane, LEVEL_PREFIX, name, tab_design(tab)->level_options->name);
    return added;
}

bool tuning_add_bot(TuningPane *pane, Tab *tab, const char *name)
{
    if (strpbrk(name, "[]") || design_find_bot(tab_design(tab), name) >= 0) {
        tab_say(tab, INK_RED, "Not added: a bot needs a name of its own, with no brackets");
        return false;
    }
    Sentence section = sentence(BOT_PREFIX "%s", name);
    bool added = set_key(tab, section.text, bot_options->name, bot_options->fallback);
    if (added)
        tuning_go_to(pane, BOT_PREFIX, name, bot_options->name);
    return added;
}

bool tuning_add_constant(TuningPane *pane, Tab *tab, const char *definition)
{
    size_t length = strcspn(definition, "=");
    const char *rest = definition[length] ? definition + length + 1 : "1";
    char *name = text_trimmed(definition, length);
    char *value = text_trimmed(rest, strlen(rest));
    bool is_new = *name && !option_find(tab_design(tab)->formulas->constant_options, name);
    if (!is_new)
        tab_say(tab, INK_RED, "Not added: a constant needs a name of its own, as in growth = 1.1");
    bool added = is_new && set_key(tab, "constants", name, value);
    if (added)
        tuning_go_to(pane, "", "constants", name);
    free(value);
    free(name);
    return added;
}

static bool is_own_bot(const Design *design, const Section *section)
{
    const char *name = text_after(section->name, BOT_PREFIX);
    return name && design_find_bot(design, name) >= BOT_COUNT;
}

void tuning_remove(Tab *tab, const TuningRow *row)
{
    const Design *design = tab_design(tab);
    Edits edits = {0};
    if (is_own_bot(design, &row->section)) {
        edits_add(&edits, (Edit){EDIT_REMOVE_LEVEL, row->section.name, "", "", NULL, false});
        tab_edit(tab, &edits);
    } else if (text_same(row->section.name, "constants")) {
        tuning_set(tab, row, "");
    } else if (row->section.level < 0 && !row->section.formulas) {
        tab_say(tab, INK_YELLOW, "Move to a level, a constant or a bot of your own to remove it");
    } else if (design->level_count == 1) {
        tab_say(tab, INK_YELLOW, "A design needs at least one level");
    } else if (design_is_generated(design)) {
        tuning_resize_ladder(tab, -1);
    } else {
        ladder_remove_level(design, row->section.level, &edits);
        tab_edit(tab, &edits);
    }
}
