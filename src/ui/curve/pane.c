/* The keys of the Curve tab, and the edits that they make. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/number.h"
#include "curve/fit.h"
#include "ui/curve/curve.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { LIMIT = 1, STEEPNESS, MIDPOINT };

static const KeyGroup curve_keys = {"curve", "In the Curve tab", .parent = &app_keys};

/* `change` is LIMIT, STEEPNESS or MIDPOINT, and negative for down. */
static void bend(Pane *pane, int change)
{
    const char *key = sigmoid_family.value_names[abs(change) - LIMIT];
    int steps = change > 0 ? 1 : -1;
    Tab *tab = pane_tab(pane);
    const Progression *progression = tab->draft.now.progression;
    if (progression->fit.curve.family != &sigmoid_family) {
        tab_say(tab, INK_YELLOW,
                "Only a sigmoid has a %s; move an anchor, or press %s for another family", key,
                ui_key_name(pane->ui, "next_family").text);
        return;
    }
    ProgressionSettings settings = curve_settings(progression);
    const Option *option = option_find(progression_options, key);
    OptionValue before = option_value(option, &settings);
    OptionValue after = option_nudged(option, &settings, steps);
    Edits edits = curve_edits_by_hand(progression->fit.curve);
    edits_set(&edits, "progression", key, after.text);
    if (tab_edit(tab, &edits))
        tab_say(tab, INK_GREEN, "%s %s → %s, set by hand; %s fits the anchors again", key,
                before.text, after.text, ui_key_name(pane->ui, "refit").text);
}

/* NaN removes the entry. */
static void set_at_level(Edits *edits, const char *section, int level, double value)
{
    edits_add(edits, (Edit){isnan(value) ? EDIT_UNSET : EDIT_SET, section, number_exact(level).text,
                            number_exact(value).text, NULL, false});
}

/* A level with no anchor gets one on the curve. */
static void raise_anchor(Pane *pane, int steps)
{
    Tab *tab = pane_tab(pane);
    const Progression *progression = tab->draft.now.progression;
    double minutes = progression->anchors[tab->cursor];
    if (isnan(minutes))
        minutes = number_rounded(fmax(0, curve_at(&progression->fit.curve, tab->cursor)), 3);
    Edits edits = curve_edits_refit();
    edits_set(&edits, "anchors", number_exact(tab->cursor).text,
              option_nudged(&anchor_option, &minutes, 2 * steps).text);
    tab_edit(tab, &edits);
}

static void slide_anchor(Pane *pane, int steps)
{
    Tab *tab = pane_tab(pane);
    const Progression *progression = tab->draft.now.progression;
    int level = tab->cursor + steps;
    if (isnan(progression->anchors[tab->cursor]) || level < 1 ||
        level > progression->settings.levels || !isnan(progression->anchors[level])) {
        tab_say(tab, INK_YELLOW, "To slide an anchor, stand on one with a free level beside it");
        return;
    }
    Edits edits = curve_edits_refit();
    set_at_level(&edits, "anchors", level, progression->anchors[tab->cursor]);
    set_at_level(&edits, "anchors", tab->cursor, NAN);
    if (tab_edit(tab, &edits))
        tab->cursor = level;
}

static void change_spike(Pane *pane, int steps)
{
    Tab *tab = pane_tab(pane);
    double factor = tab->draft.now.progression->spikes[tab->cursor];
    factor = clamp((isnan(factor) ? 1 : factor) + steps * spike_option.step, spike_option.step,
                   spike_option.max);
    Edits edits = {0};
    set_at_level(&edits, "spikes", tab->cursor, factor == 1 ? NAN : factor);
    tab_edit(tab, &edits);
}

static void refit(Pane *pane, int without_this_anchor)
{
    Tab *tab = pane_tab(pane);
    Edits edits = curve_edits_refit();
    if (without_this_anchor)
        set_at_level(&edits, "anchors", tab->cursor, NAN);
    tab_edit(tab, &edits);
}

static bool choose_family(Tab *tab, const char *family, bool relative)
{
    Edits edits = curve_edits_refit();
    edits_set(&edits, "progression", "family", family);
    if (relative != tab->draft.now.progression->settings.relative)
        edits_set(&edits, "progression", "relative", relative ? "on" : "off");
    return tab_edit(tab, &edits);
}

/* Steps over a family that these anchors give no curve. */
static void step_family(Pane *pane, int direction)
{
    Tab *tab = pane_tab(pane);
    const ProgressionSettings settings = tab->draft.now.progression->settings;
    for (int step = 1; step < FAMILY_CHOICES; step++) {
        int family = (settings.family + FAMILY_CHOICES + direction * step) % FAMILY_CHOICES;
        if (choose_family(tab, family_names[family], settings.relative))
            return;
    }
}

static void toggle_relative(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    const ProgressionSettings *settings = &tab->draft.now.progression->settings;
    choose_family(tab, family_names[settings->family], !settings->relative);
}

static void take_way_out(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    const Progression *progression = tab->draft.now.progression;
    if (!progression->is_doubtful)
        tab_say(tab, INK_GREEN, "This curve has no warning to mend");
    else if (fit_is_sound(&progression->alternative))
        choose_family(tab, progression->alternative.curve.family->name, true);
    else
        choose_family(tab, through_family.name, progression->settings.relative);
}

static void toggle_log_scale(Pane *pane)
{
    CurveView *view = pane->state;
    view->log_scale = !view->log_scale;
}

static void move_cursor(Pane *pane, int levels)
{
    Tab *tab = pane_tab(pane);
    tab->cursor = clamp_int(tab->cursor + levels, 1, tab->draft.now.progression->settings.levels);
}

static void move_to_anchor(Pane *pane, int direction)
{
    const Tab *tab = pane_tab(pane);
    const Progression *progression = tab->draft.now.progression;
    do
        move_cursor(pane, direction);
    while (tab->cursor > 1 && tab->cursor < progression->settings.levels &&
           isnan(progression->anchors[tab->cursor]));
}

static const Binding keys[] = {
    {&curve_keys, "previous_level", "←", move_cursor, -1, "move the cursor", .hint = "level"},
    {&curve_keys, "next_level", "→", move_cursor, .argument = 1},
    {&curve_keys, "ten_back", "PgUp", move_cursor, -10, .help = "ten levels at a time"},
    {&curve_keys, "ten_on", "PgDn", move_cursor, .argument = 10},
    {&curve_keys, "first_level", "Home", move_cursor, -PROGRESSION_MOST_LEVELS,
     .help = "first, last level"},
    {&curve_keys, "last_level", "End", move_cursor, .argument = PROGRESSION_MOST_LEVELS},
    {&curve_keys, "previous_anchor", "[", move_to_anchor, -1, .help = "previous, next anchor"},
    {&curve_keys, "next_anchor", "]", move_to_anchor, .argument = 1},
    {&curve_keys, "add_anchor", "a", raise_anchor, 0, .help = "add, delete an anchor"},
    {&curve_keys, "delete_anchor", "d", refit, .argument = true},
    {&curve_keys, "raise", "↑", raise_anchor, 1, "raise, lower it, and refit", .hint = "anchor"},
    {&curve_keys, "lower", "↓", raise_anchor, .argument = -1},
    {&curve_keys, "slide_left", ",", slide_anchor, -1, .help = "slide it left, right"},
    {&curve_keys, "slide_right", ".", slide_anchor, .argument = 1},
    {&curve_keys, "spike_up", "+ =", change_spike, 1, "a spike on this level", .hint = "spike"},
    {&curve_keys, "spike_down", "-", change_spike, .argument = -1},
    {&curve_keys, "limit_down", "l", bend, -LIMIT, .help = "limit down, up"},
    {&curve_keys, "limit_up", "L", bend, .argument = LIMIT},
    {&curve_keys, "steepness_down", "k", bend, -STEEPNESS, .help = "steepness down, up"},
    {&curve_keys, "steepness_up", "K", bend, .argument = STEEPNESS},
    {&curve_keys, "midpoint_down", "m", bend, -MIDPOINT, .help = "midpoint down, up"},
    {&curve_keys, "midpoint_up", "M", bend, .argument = MIDPOINT},
    {&curve_keys, "refit", "f", refit, false, .help = "fit the anchors again"},
    {&curve_keys, "next_family", "c", step_family, 1, .help = "next, previous family"},
    {&curve_keys, "previous_family", "C", step_family, .argument = -1},
    {&curve_keys, "relative", "r", .run = toggle_relative, .help = "fit in proportion"},
    {&curve_keys, "mend", "w", .run = take_way_out, .help = "take a warning's advice"},
    {&curve_keys, "log_scale", "g", .run = toggle_log_scale, .help = "log scale"},
    {&curve_keys, "undo", "u", .run = run_undo, .help = "undo", .hint = "undo"},
    {&curve_keys, "save", "s", .run = run_save, .help = "save", .hint = "save"},
    {0},
};

static bool applies(const Pane *pane)
{
    return !tab_design(pane_tab(pane));
}

static bool take_click(Pane *pane, const Event *event)
{
    if (event->kind != EVENT_CLICK || !area_covers(pane->area, event->x, event->y))
        return false;
    const Plot *plot = &((const CurveView *)pane->state)->plot;
    double share = (event->x - plot->area.left + 0.5) / max_int(1, plot->area.width);
    if (share >= 0 && share <= 1)
        move_cursor(pane, round_int(axis_value(plot->x, share)) - pane_tab(pane)->cursor);
    return true;
}

static const char *const glossary[] = {
    "[Anchors] are the times that you want. A curve of one [family] is",
    "fitted to them, and [off by] is how far one lies above it.",
    "A sigmoid rises to its [limit], and is half way at its [midpoint].",
    "The three [phases] meet at 21% and 79% of the rise.",
    "[Steepness] is how sharply it rises. [XP] is experience points.",
    "A [relative] fit cares as much for short levels as for long ones.",
    "[Worst] is the anchor that is farthest off. A [spike] is one slow level.",
    NULL,
};

const PaneKind curve_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(CurveView),
    .applies = applies,
    .keys = keys,
    .group = &curve_keys,
    .glossary = glossary,
    .layout = layout_all_room,
    .draw = curve_draw,
    .event = take_click,
};
