/* The game that is being played. It runs only while the player can see it. */
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/script_mode.h"
#include "ui/class/join.h"
#include "ui/game/view.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

static const char still_arriving[] = "The screen is on its way.";

static bool applies(const Pane *pane)
{
    return pane_shows_game(pane) && !pane_tab(pane)->view;
}

/* Why the game cannot be seen just now, or NULL. */
static const char *why_hidden(const Pane *pane)
{
    const Ui *ui = pane->ui;
    if (ui_is_too_small(ui))
        return "The window was too small.";
    if (ui->terminal.stalled)
        return ui->terminal.arriving ? still_arriving : "The link stalled.";
    const bool *crowded_out = pane->state;
    return ui_is_modal(ui) || !applies(pane) || *crowded_out ? "The game was out of sight." : NULL;
}

/* A person has to say that they are ready again, unless they have only just said so. */
static void keep_in_sight(Pane *pane, Play *play)
{
    const char *why = why_hidden(pane);
    if (why && play_is_live(play)) {
        play_pause(play, why, pane->ui->now);
        pane->ui->needs_drawing = true;
    } else if (!why && play->interrupted && (play->bot || play->pause_note == still_arriving)) {
        play_resume(play, pane->ui->now);
    }
}

static double update(Pane *pane)
{
    Ui *ui = pane->ui;
    Tab *tab = pane_tab(pane);
    Play *play = &tab->play;
    if (!tab_design(tab))
        return INFINITY;
    keep_in_sight(pane, play);
    play->lag = pane_lag(pane);
    ui->needs_drawing |= play_advance(play, ui->now);
    game_take_held_keys(pane);
    if (play->state == PLAY_OVER)
        tab_save_game(tab);
    if (tab->review)
        return INFINITY;
    /* A bot's game starts again by itself. */
    if (play->state == PLAY_OVER && ui->now >= play_deadline(play, ui->now))
        tab_new_game(tab);
    return play_deadline(play, ui->now);
}

static void observe(Pane *pane, const Event *event)
{
    Play *play = &pane_tab(pane)->play;
    if (!tab_design(pane_tab(pane)))
        return;
    if (event->kind == EVENT_AWAY)
        play_pause(play, "Play was interrupted.", pane->ui->now);
    else if (event->kind == EVENT_FOCUS_LOST && !play->bot && play_is_live(play))
        play_pause(play, "The window lost the focus.", pane->ui->now);
}

static Area layout(Pane *pane, Area *room)
{
    bool *crowded_out = pane->state;
    *crowded_out = room->width == 0;
    return layout_all_room(pane, room);
}

static void draw(Pane *pane)
{
    const Tab *tab = pane_tab(pane);
    Scene scene = pane_scene(pane, &tab->play);
    pane->ui->controls = scene.design->mode->controls;
    draw_field(pane->area, &tab->play, &scene, tab->user->name);
    if (!play_error(&tab->play))
        draw_play_card(pane->ui, pane->area, &tab->play, join_hides_field(tab));
    if (play_is_live(&tab->play) && !pane_has_focus(ui_leading_pane(pane->ui)))
        pane->ui->moving = pane->area;
}

static const char *hints(const Pane *pane)
{
    const Play *play = &pane_tab(pane)->play;
    const Mode *mode = play_design(play)->mode;
    if (play->state == PLAY_OVER && !play->bot)
        return is_free_to_practise(pane) ? "[{fire}] play again"
                                         : "[{fire}] play again  [{review}] review";
    /* The opening card names the controls, and a bot has no use for them. */
    if (play->bot || (play->state == PLAY_CARD && !play->card_closed))
        return mode->view ? "[{model}] chart" : "";
    if (play->state == PLAY_PAUSED && !play->stepping && is_free_to_practise(pane))
        return "[{review}] review";
    return pane->ui->terminal.reports_releases && mode->held_hints ? mode->held_hints : mode->hints;
}

/* The controls' other keys, such as "a h, d l". */
static void draw_other_keys(const Pane *pane, Area row)
{
    const Ui *ui = pane->ui;
    const Mode *mode = tab_design(pane_tab(pane))->mode;
    Sentence line = {""};
    for (const KeyRow *key = ui->keymap.rows; key < ui->keymap.rows + ui->keymap.count; key++) {
        if (key->binding.group != mode_key_group(pane) || !key->bound.keys[1] ||
            (mode->script_hash && !script_reads_key(mode, (ActionKind)key->binding.argument)))
            continue;
        TEXT_ADD(line.text, "%s%s:", *line.text ? "  " : "Also  ", key->binding.name);
        for (const uint32_t *other = key->bound.keys + 1; *other; other++)
            TEXT_ADD(line.text, " %s", key_name(*other, ui->terminal.ascii).text);
    }
    draw_text(row, 0, 0, INK_DIM, line.text);
}

static void introduce(const Pane *pane, Area *card)
{
    const Mode *mode = tab_design(pane_tab(pane))->mode;
    const char *const *lines = mode_instructions(pane->ui, mode);
    Hints both = ui_hints(pane->ui, sentence("%s.  %s", lines[0], lines[1]).text);
    draw_text(area_take_top(card, 1), 0, 0, INK_YELLOW | BOLD, mode->goal);
    if (hints_width(both.text) <= card->width)
        draw_hints(area_take_top(card, 1), 0, 0, both.text);
    else
        for (int i = 0; i < 2; i++)
            draw_hints(area_take_top(card, 1), 0, 0, UI_TEXT(pane->ui, lines[i]));
    if (lines[2])
        draw_hints(area_take_top(card, 1), 0, 0, UI_TEXT(pane->ui, lines[2]));
    if (pane_app(pane)->join)
        draw_text(*card, 0, 0, INK_SKY | BOLD, JOIN_HELP);
    else
        draw_other_keys(pane, *card);
}

static const char *const glossary[] = {
    "A [design] is the file of a game's numbers. The game follows each save.",
    "Its [ladder] lists [levels] from easy to hard, and a [rule] picks one.",
    "[Gap] is the time between new things: a base gap ÷ the level's [spawn].",
    "[Speed] is the game's base speed, scaled by the level's.",
    "[Population] counts what is on the field now.",
    "A [frame] is one step of the game. One [seed] always deals the same game.",
    "A [bot] is a simulated player. A [practice] game sets no best score.",
    "A [streak] is a run without a mistake. A [warm-up] costs no lives.",
    "[Lag] is the time that a key takes to show here. Games allow for it.",
    "The file keymap.conf changes the keys.",
    NULL,
};

const PaneKind game_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(bool),
    .applies = applies,
    .keys = game_bindings,
    .add_keys = add_mode_keys,
    .has_key = game_has_key,
    .choose_group = mode_key_group,
    .hints = hints,
    .introduce = introduce,
    .glossary = glossary,
    .layout = layout,
    .draw = draw,
    .update = update,
    .observe = observe,
    .event = game_take_mouse,
};
