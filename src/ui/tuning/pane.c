/* The tuning pane's keys, and its descriptor. */
#include "base/maths.h"
#include "canvas/draw.h"
#include "ui/class/join.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"
#include "ui/tuning/tuning.h"

enum { LEAST_WIDTH = 40, MOST_WIDTH = 44 };

static const KeyGroup tuning_keys = {"tuning", "In the tuning pane", .parent = NULL};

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
    Tab *tab = pane_tab(pane);
    TuningRow row = chosen_row(pane);
    if (row.option->type == OPTION_TEXT || tuning_formula(tab, &row))
        tab_say(tab, INK_YELLOW, "%s %s", UI_TEXT(pane->ui, "Press {type} to type a new"),
                row.section.formulas ? "formula" : row.option->name);
    else
        tuning_nudge(tab, &row, steps);
}

static void type_value(Pane *pane)
{
    TuningRow row = chosen_row(pane);
    const char *formula = tuning_formula(pane_tab(pane), &row);
    tuning_ask_value(pane->state, &row, formula ? formula : "");
}

static void put_value_back(Pane *pane)
{
    TuningRow row = chosen_row(pane);
    tuning_go_back(pane_tab(pane), &row);
}

enum { ADD_LEVEL, ADD_CONSTANT, ADD_BOT };

static void add(Pane *pane, int what)
{
    Tab *tab = pane_tab(pane);
    bool generated = design_is_generated(tab_design(tab));
    tuning_follow(pane->state, tab);
    if (what == ADD_BOT)
        tuning_ask(pane->state, "New bot's name:", tuning_add_bot);
    else if (what == ADD_LEVEL && generated)
        tuning_resize_ladder(tab, 1);
    else if (what == ADD_LEVEL)
        tuning_ask(pane->state, "New level's name:", tuning_add_level);
    else if (generated)
        tuning_ask(pane->state, "name = value:", tuning_add_constant);
    else
        tab_say(tab, INK_YELLOW,
                "Constants are for a [ladder] of formulas; try \"ramplab play saga\"");
}

static void remove_chosen(Pane *pane)
{
    TuningRow row = chosen_row(pane);
    tuning_remove(pane_tab(pane), &row);
}

static void toggle_effect_marks(Pane *pane)
{
    EffectMarks *effects = &((TuningPane *)pane->state)->effects;
    effects->wanted = !effects->wanted;
}

static void go_back(Pane *pane, int to_shipped)
{
    Tab *tab = pane_tab(pane);
    Problems problems = {0};
    tab_take_edit(tab,
                  (to_shipped ? draft_back_to_shipped : draft_back_to_file)(&tab->draft, &problems),
                  &problems);
}

static void next_warning(Pane *pane)
{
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

static void toggle(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    pane->open = !pane_has_focus(pane);
    if (tab->review)
        tab_take_over(tab, pane->ui->now);
    tab->play.claims_keys = false;
}

void tuning_open_at(Ui *ui, const char *section, const char *key)
{
    Pane *pane = ui->panes;
    while (pane->kind->group != &tuning_keys)
        pane++;
    TuningPane *tuning = pane->state;
    pane->open = true;
    pane_tab(pane)->play.claims_keys = false;
    tuning_follow(tuning, pane_tab(pane));
    tuning_go_to(tuning, "", section, key);
    tuning->revision = 0; /* so that it looks for the key */
    tuning_follow(tuning, pane_tab(pane));
}

static bool can_open(const Pane *pane)
{
    return !join_in_counted_game(pane_tab(pane));
}

static bool has_key(const Pane *pane, const Binding *binding)
{
    const TuningPane *tuning = pane->state;
    return binding->group != &tuning_keys || (pane_has_focus(pane) && !tuning->prompt.open);
}

static const Binding keys[] = {
    {&app_keys, "tune", "t", .run = toggle, .help = "tuning pane", .hint = "tune",
     .when = can_open},
    {&tuning_keys, "less", "←", nudge_value, -1, "lower, raise the value", .hint = "change"},
    {&tuning_keys, "more", "→", nudge_value, .argument = 1},
    {&tuning_keys, "type", "Enter", .run = type_value, .help = "type a value", .hint = "type"},
    {&tuning_keys, "unset", "Del", .run = put_value_back, .help = "back to the design's own value"},
    {&tuning_keys, "previous_key", "↑", move_by, -1, .help = "previous, next key"},
    {&tuning_keys, "next_key", "↓", move_by, .argument = 1},
    {&tuning_keys, "next_section", "Tab PgDn", move_by_section, 1,
     .help = "next, previous section"},
    {&tuning_keys, "previous_section", "PgUp Shift-Tab", move_by_section, .argument = -1},
    {&tuning_keys, "first_key", "Home", move_to_end, -1, .help = "first, last key"},
    {&tuning_keys, "last_key", "End", move_to_end, .argument = 1},
    {&tuning_keys, "add_level", "a", add, ADD_LEVEL, "add, delete a level", .when = pane_on_game},
    {&tuning_keys, "delete_level", "d", .run = remove_chosen, .when = pane_on_game},
    {&tuning_keys, "add_constant", "c", add, ADD_CONSTANT, "add a constant", .when = pane_on_game},
    {&tuning_keys, "add_bot", "B", add, ADD_BOT, "add a bot", .when = pane_on_game},
    {&tuning_keys, "weights", "i", .run = toggle_effect_marks, .help = "which values matter",
     .when = pane_on_game},
    {&tuning_keys, "undo", "u", .run = run_undo, .help = "undo", .hint = "undo"},
    {&tuning_keys, "file_values", "f", go_back, false, "all back to the saved values",
     .hint = "back to saved"},
    {&tuning_keys, "shipped_values", "z", go_back, true, .help = "all back to the built-in values"},
    {&tuning_keys, "save", "s", .run = run_save, .help = "save", .hint = "save"},
    {&tuning_keys, "next_warning", "w", .run = next_warning, .help = "next warning"},
    {0},
};

static bool take_event(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_KEY)
        return has_focus(pane) && tuning_type(pane->state, pane_tab(pane), event);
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
    const char *hints = " The game has the keys; [{tune}] to tune ";
    if (has_focus(pane))
        hints = tab_design(pane_tab(pane))
                    ? " [{weights}] what matters  [{close}] close  [{help}] help "
                    : " [{close}] close  [{help}] help ";
    tuning_draw(pane->state, pane_tab(pane), pane->area, pane->ui);
    draw_hints(pane->area, 2, pane->area.height - 1, UI_TEXT(pane->ui, hints));
}

static double update(Pane *pane)
{
    EffectMarks *effects = &((TuningPane *)pane->state)->effects;
    pane->ui->needs_drawing |= effect_marks_update(effects, pane_tab(pane), pane_is_shown(pane),
                                                   pane_app(pane)->jobs, pane->ui->now);
    return background_deadline(&effects->sensitivity.background);
}

static void destroy(Pane *pane)
{
    TuningPane *tuning = pane->state;
    tuning_stop_typing(tuning);
    sensitivity_free(&tuning->effects.sensitivity);
}

static const char *hints(const Pane *pane)
{
    return ((const TuningPane *)pane->state)->prompt.open
               ? "[Enter] accept  [Esc] cancel"
               : "[{previous_key}{next_key}] choose  [{next_section}] section";
}

static const char *const glossary[] = {
    "Each row is a [key] of the design's file, and [*] marks your changes.",
    "A key is [unused] if the rule that picks the level does not read it.",
    "[px] is the unit of length on the field, whatever the size of the window.",
    "A [frame] is one step of the game, and game.fps of them make a second.",
    "Each level scales the game: [speed] is how fast, [spawn] how often, and",
    "[window] how forgiving. The chart shows them from level to level.",
    "After [{weights}], a longer bar marks a key that matters more to how a bot does.",
    NULL,
};

const PaneKind tuning_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(TuningPane),
    .starts_closed = true,
    .applies = applies,
    .has_focus = has_focus,
    .keys = keys,
    .has_key = has_key,
    .group = &tuning_keys,
    .hints = hints,
    .glossary = glossary,
    .layout = layout,
    .update = update,
    .draw = draw,
    .event = take_event,
    .close = pane_toggle,
    .destroy = destroy,
};
