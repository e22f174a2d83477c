#include "ui/curve/curve.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"

static const char *const curve_keys[] = {"limit", "steepness", "midpoint"};

ProgressionSettings curve_settings(const Progression *progression)
{
    ProgressionSettings settings = progression->settings;
    settings.limit = number_rounded(progression->fit.curve.limit, 4);
    settings.steepness = number_rounded(progression->fit.curve.steepness, 4);
    settings.midpoint = number_rounded(progression->fit.curve.midpoint, 4);
    return progression->by_hand ? progression->settings : settings;
}

void curve_edits_by_hand(Edits *edits, Sigmoid curve)
{
    const double values[] = {curve.limit, curve.steepness, curve.midpoint};
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_set(edits, "progression", curve_keys[i],
                  number_exact(number_rounded(values[i], 6)).text);
}

void curve_edits_refit(Edits *edits)
{
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_add(edits, (Edit){EDIT_UNSET, "progression", curve_keys[i], "", NULL});
}

static void bend(Tab *tab, const char *key, int steps)
{
    const Progression *progression = tab->draft.now.progression;
    ProgressionSettings settings = curve_settings(progression);
    const Option *option = option_find(progression_options, key);
    OptionValue before = option_value(option, &settings);
    OptionValue after = option_nudged(option, &settings, steps);
    Edits edits = {0};
    curve_edits_by_hand(&edits, progression->fit.curve);
    edits_set(&edits, "progression", key, after.text);
    if (tab_edit(tab, &edits))
        tab_say(tab, INK_GREEN, "%s %s → %s, set by hand; f fits the anchors again", key,
                before.text, after.text);
}

/* NaN removes the entry. */
static void set_at_level(Edits *edits, const char *section, int level, double value)
{
    edits_add(edits, (Edit){isnan(value) ? EDIT_UNSET : EDIT_SET, section, number_exact(level).text,
                            number_exact(value).text, NULL});
}

/* A level with no anchor gets one on the curve. */
static void raise_anchor(Tab *tab, int steps)
{
    const Progression *progression = tab->draft.now.progression;
    double minutes = progression->anchors[tab->cursor];
    if (isnan(minutes))
        minutes = number_rounded(sigmoid_at(progression->fit.curve, tab->cursor), 3);
    Edits edits = {0};
    curve_edits_refit(&edits);
    edits_set(&edits, "anchors", number_exact(tab->cursor).text,
              option_nudged(&anchor_option, &minutes, 2 * steps).text);
    tab_edit(tab, &edits);
}

static void slide_anchor(Tab *tab, int steps)
{
    const Progression *progression = tab->draft.now.progression;
    int level = tab->cursor + steps;
    if (isnan(progression->anchors[tab->cursor]) || level < 1 ||
        level > progression->settings.levels || !isnan(progression->anchors[level])) {
        tab_say(tab, INK_YELLOW, "To slide an anchor, stand on one with a free level beside it");
        return;
    }
    Edits edits = {0};
    curve_edits_refit(&edits);
    set_at_level(&edits, "anchors", level, progression->anchors[tab->cursor]);
    set_at_level(&edits, "anchors", tab->cursor, NAN);
    if (tab_edit(tab, &edits))
        tab->cursor = level;
}

static void change_spike(Tab *tab, int steps)
{
    double factor = tab->draft.now.progression->spikes[tab->cursor];
    factor = clamp((isnan(factor) ? 1 : factor) + steps * spike_option.step, spike_option.step,
                   spike_option.max);
    Edits edits = {0};
    set_at_level(&edits, "spikes", tab->cursor, factor == 1 ? NAN : factor);
    tab_edit(tab, &edits);
}

static void refit(Tab *tab, bool without_this_anchor)
{
    Edits edits = {0};
    curve_edits_refit(&edits);
    if (without_this_anchor)
        set_at_level(&edits, "anchors", tab->cursor, NAN);
    tab_edit(tab, &edits);
}

static int next_anchor(const Tab *tab, int direction)
{
    const Progression *progression = tab->draft.now.progression;
    int level = tab->cursor + direction;
    while (level > 1 && level < progression->settings.levels && isnan(progression->anchors[level]))
        level += direction;
    return level;
}

static void move_cursor(Tab *tab, uint32_t key)
{
    int levels = tab->draft.now.progression->settings.levels;
    if (key == ARROW_LEFT || key == ARROW_RIGHT)
        tab->cursor += key == ARROW_LEFT ? -1 : 1;
    else if (key == PAGE_UP || key == PAGE_DOWN)
        tab->cursor += key == PAGE_UP ? -10 : 10;
    else if (key == '[' || key == ']')
        tab->cursor = next_anchor(tab, key == '[' ? -1 : 1);
    else if (key == LINE_START || key == LINE_END)
        tab->cursor = key == LINE_START ? 1 : levels;
    tab->cursor = clamp_int(tab->cursor, 1, levels);
}

void curve_key(Tab *tab, uint32_t key)
{
    int by_case = key < 'a' ? 1 : -1;
    if (key == 'l' || key == 'L')
        bend(tab, "limit", by_case);
    else if (key == 'k' || key == 'K')
        bend(tab, "steepness", by_case);
    else if (key == 'm' || key == 'M')
        bend(tab, "midpoint", by_case);
    else if (key == 'a' || key == ARROW_UP || key == ARROW_DOWN)
        raise_anchor(tab, (key == ARROW_UP) - (key == ARROW_DOWN));
    else if (key == ',' || key == '.')
        slide_anchor(tab, key == '.' ? 1 : -1);
    else if (key == '+' || key == '=' || key == '-')
        change_spike(tab, key == '-' ? -1 : 1);
    else if (key == 'd' || key == 'f')
        refit(tab, key == 'd');
    else if (key == 'u')
        tab_undo(tab);
    else if (key == 's')
        tab_save(tab);
    else
        move_cursor(tab, key);
}
