#include "ui/game/view.h"

#include <string.h>

#include "base/maths.h"
#include "modes/list.h"
#include "ui/class/join.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

static const double slowest_time = 0.125;
static const double fastest_time = 8;

/* A press that was meant for the game must not wipe the result before it has been seen. */
static const double game_over_deaf_seconds = 0.4;

#define MODE_GROUP(name) {#name, "In " #name, .parent = &game_keys},
static const KeyGroup mode_groups[] = {EACH_MODE(MODE_GROUP){0}};

/* A script has no section in keymap.conf, and takes the directions of the first game. */
static const KeyGroup *group_of(const Mode *mode)
{
    const KeyGroup *group = mode_groups;
    while (group->name && strcmp(group->name, mode->name) != 0)
        group++;
    return group->name ? group : mode_groups;
}

const KeyGroup *mode_key_group(const Pane *pane)
{
    return group_of(tab_design(pane_tab(pane))->mode);
}

/* What a jump changes is no part of the design, and is never saved. */
static void hold_value(Edits *edits, const char *key, const char *value)
{
    edits_add(edits, (Edit){EDIT_SET, "difficulty", key, value, .temporary = true});
}

static void next_rule(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    const Design *design = tab_design(tab);
    int rule = design->difficulty.rule;
    do
        rule = (rule + 1) % RULE_COUNT;
    while (!design_allows_rule(design, rule));

    Edits edits = {0};
    edits_set(&edits, "difficulty", "rule", rule_names[rule]);
    /* A jump holds a level by moving `start`, which the other rules must not inherit. */
    if (tab->start_before_jump > 0)
        hold_value(&edits, "start",
                   number_exact(fmin(tab->start_before_jump, design->level_count)).text);
    tab->start_before_jump = 0;
    if (tab_try_out(tab, &edits))
        tab_say(tab, INK_GREEN, "Rule %s. %s", rule_names[rule],
                explain_rule(tab_design(tab)).text);
}

/* A rule that the record alone decides would put the level straight back, so it gives way. */
static void jump_level(Pane *pane, int steps)
{
    Tab *tab = pane_tab(pane);
    const Design *design = tab_design(tab);
    int level = nearest_level(design, game_player(tab->play.shown)->position) + steps;
    if (level < 0 || level >= design->level_count) {
        tab_say(tab, INK_YELLOW, "This is the %s level", level < 0 ? "first" : "last");
        return;
    }
    bool holds = design_rule(design)->position != NULL;
    play_jump(&tab->play, level + 1);
    if (holds) {
        Edits edits = {0};
        if (tab->start_before_jump == 0)
            tab->start_before_jump = design->difficulty.start;
        hold_value(&edits, "rule", rule_names[fixed_rule_index]);
        hold_value(&edits, "start", number_exact(level + 1).text);
        tab_try_out(tab, &edits);
    }
    tab_say(tab, INK_GREEN, "Level %s%s", tab_design(tab)->levels[level].name,
            holds ? UI_TEXT(pane->ui, ", fixed for new games too, until {rule} changes the rule")
                  : "");
}

static void next_bot(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    int who = play_who(&tab->play) + 1;
    if (!play_confirms(&tab->play, "[{bot}] again to let a bot play", pane->ui->now))
        return;
    if (tab->play.state == PLAY_OVER)
        tab_new_game(tab);
    play_hand_to(&tab->play, who == tab_design(tab)->bot_count ? PERSON : who, pane->ui->now);
}

static void new_game(Pane *pane)
{
    if (play_confirms(&pane_tab(pane)->play, "[{new_game}] again for a new game", pane->ui->now))
        tab_new_game(pane_tab(pane));
}

static void start_or_resume(Tab *tab, double now)
{
    Play *play = &tab->play;
    bool just_ended = play->state == PLAY_OVER || (play->state == PLAY_CARD && play->frame > 0);
    if (just_ended && now < play->since + game_over_deaf_seconds + fmax(0, play->lag))
        return;
    if (play->state == PLAY_OVER)
        tab_new_game(tab);
    play_resume(play, now);
}

static void toggle_pause(Pane *pane)
{
    Play *play = &pane_tab(pane)->play;
    if (play_is_live(play))
        play_pause(play, NULL, pane->ui->now);
    else if (play->state == PLAY_PAUSED)
        play_resume(play, pane->ui->now);
}

static bool takes_actions(const Play *play)
{
    return !play->bot && (play->state == PLAY_RUNNING || play->stepping);
}

void game_take_held_keys(Pane *pane)
{
    Play *play = &pane_tab(pane)->play;
    if (play->took_held_keys || !takes_actions(play))
        return;
    play->took_held_keys = true;
    if (play_design(play)->mode->steers && play->claims_keys)
        ui_repeat_held_keys(pane->ui);
}

static void step_one_frame(Pane *pane)
{
    Play *play = &pane_tab(pane)->play;
    double now = pane->ui->now;
    if (play->state == PLAY_CARD)
        play_resume(play, now);
    if (!play->stepping)
        play_pause(play, NULL, now);
    if (play->state != PLAY_PAUSED)
        return;
    play_make_practice(play, "it was stepped");
    play->stepping = true;
    game_take_held_keys(pane);
    play_step_once(play, now);
}

static void change_time_scale(Pane *pane, int direction)
{
    Play *play = &pane_tab(pane)->play;
    play_set_time_scale(
        play, clamp(play->time_scale * (direction > 0 ? 2 : 0.5), slowest_time, fastest_time));
}

/* A repeat counts as a press if the press itself came too early, as during the count-in. */
static bool stroke_for(Play *play, ActionKind kind, KeyMotion motion, Stroke *stroke)
{
    const Mode *mode = play_design(play)->mode;
    if (!mode->steers || motion == KEY_TYPED || (kind == ACT_FIRE && !mode->holds_fire)) {
        *stroke = STROKE_TAP;
        return motion == KEY_REPEATED ? mode->repeats_keys && kind != ACT_FIRE
                                      : motion != KEY_RELEASED;
    }
    bool was_held = play->held[kind];
    play->held[kind] = motion != KEY_RELEASED;
    *stroke = play->held[kind] ? STROKE_HOLD : STROKE_RELEASE;
    return play->held[kind] != was_held;
}

static void act(Pane *pane, int kind)
{
    Play *play = &pane_tab(pane)->play;
    KeyMotion motion = pane->ui->event->motion;
    Action action = {.kind = (ActionKind)kind};
    /* Space starts nothing when it is let go, or is only found to be down. */
    bool holds_fire = takes_actions(play) && play_design(play)->mode->holds_fire;
    if (kind == ACT_FIRE && pane->ui->only_controls && !holds_fire)
        return;
    if (kind == ACT_FIRE && !play_is_live(play) && !pane->ui->only_controls) {
        if (motion != KEY_REPEATED)
            start_or_resume(pane_tab(pane), pane->ui->now);
    } else if (takes_actions(play) && stroke_for(play, action.kind, motion, &action.stroke)) {
        play->follows_mouse = false;
        play_act(play, action, pane->ui->now);
        pane->ui->needs_drawing = true;
    }
}

static bool can_pause(const Pane *pane)
{
    return pane_is_shown(pane) && pane_tab(pane)->play.state != PLAY_OVER;
}

const Binding game_bindings[] = {
    {&game_keys, "fire", "Space", act, ACT_FIRE, .help = "start, resume, fire",
     .takes_releases = true},
    {&game_keys, "pause", "p", .run = toggle_pause, .help = "pause", .hint = "pause",
     .when = can_pause},
    {&game_keys, "step", ".", .run = step_one_frame, .help = "one frame",
     .when = is_free_to_practise},
    {&game_keys, "new_game", "n", .run = new_game, .help = "new game", .when = is_free_to_leave},
    {&game_keys, "rule", "r", .run = next_rule, .help = "next rule", .hint = "rule",
     .when = is_free_to_practise},
    {&game_keys, "bot", "b", .run = next_bot, .help = "next bot, then you again", .hint = "bot",
     .when = is_free_to_practise},
    {&game_keys, "level_down", "[", jump_level, -1, .help = "level down, up",
     .when = is_free_to_practise},
    {&game_keys, "level_up", "]", jump_level, .argument = 1, .when = is_free_to_practise},
    {&game_keys, "slower", "-", change_time_scale, -1, .help = "slower, faster time",
     .when = is_free_to_practise},
    {&game_keys, "faster", "+ =", change_time_scale, .argument = 1, .when = is_free_to_practise},
    {0},
};

bool game_has_key(const Pane *pane, const Binding *binding)
{
    return group_includes(mode_key_group(pane), binding->group);
}

void add_mode_keys(Keymap *keymap, const PaneKind *kind)
{
    for (const Mode *const *mode = modes; *mode; mode++)
        for (const Control *control = (*mode)->controls; control->name; control++)
            keymap_add(keymap, kind,
                       (Binding){group_of(*mode), control->name, control->keys, act,
                                 (int)control->action, .help = control->name,
                                 .takes_releases = true, .not_on_card = true});
}

bool game_take_mouse(Pane *pane, const Event *event)
{
    Play *play = &pane_tab(pane)->play;
    const Mode *mode = play_design(play)->mode;
    Area field = field_area(pane->area, play_design(play));
    bool click = event->kind == EVENT_CLICK && area_covers(field, event->x, event->y);
    bool moves = event->kind == EVENT_POINTER && play->follows_mouse && field.width > 0;
    if (click)
        play->follows_mouse = mode->steers;
    if (click && !play_is_live(play)) {
        start_or_resume(pane_tab(pane), pane->ui->now);
    } else if ((click || moves) && takes_actions(play)) {
        Scene scene = pane_scene(pane, play);
        play_act(play,
                 mode->point(field, &scene, clamp_int(event->x - field.left, 0, field.width - 1),
                             clamp_int(event->y - field.top, 0, field.height - 1)),
                 pane->ui->now);
    }
    return click || moves;
}
