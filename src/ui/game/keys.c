#include "ui/game/keys.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "ui/game/explain.h"

static const double slowest_time = 0.125;
static const double fastest_time = 8;

/* A press that was meant for the game must not wipe the result before it has been seen. */
static const double game_over_deaf_seconds = 0.4;

static ActionKind action_for(const Mode *mode, uint32_t key)
{
    static const uint32_t arrows[] = {U'←', U'→', U'↑', U'↓'};
    if (key == ' ')
        return ACT_FIRE;
    key = key >= ARROW_LEFT && key <= ARROW_DOWN ? arrows[key - ARROW_LEFT] : key;
    for (const Control *control = mode->controls; control->name; control++)
        for (const char *keys = control->keys; *keys;)
            if (text_next(&keys) == key)
                return control->action;
    return ACT_NONE;
}

bool game_confirms(Tab *tab, uint32_t key, double now)
{
    Play *play = &tab->play;
    if (!tab_design(tab) || play->bot || !play_is_live(play))
        return true;
    play_pause(play, tab_design(tab), NULL, now);
    play->pending_key = key;
    return false;
}

static void next_rule(Tab *tab)
{
    const Design *design = tab_design(tab);
    int rule = design->difficulty.rule;
    do
        rule = (rule + 1) % RULE_COUNT;
    while (!design_allows_rule(design, rule));

    Edits edits = {0};
    edits_set(&edits, "difficulty", "rule", rule_names[rule]);
    /* A jump holds a level by moving `start`, which the other rules must not inherit. */
    if (tab->start_before_jump > 0)
        edits_set(&edits, "difficulty", "start",
                  number_exact(fmin(tab->start_before_jump, design->level_count)).text);
    tab->start_before_jump = 0;
    if (tab_edit(tab, &edits))
        tab_say(tab, INK_GREEN, "Rule %s. %s", rule_names[rule],
                explain_rule(tab_design(tab)).text);
}

/* Table and sigmoid would put the level straight back, so they give way to fixed. */
static void jump_level(Tab *tab, int steps)
{
    const Design *design = tab_design(tab);
    int level = nearest_level(design, game_player(tab->play.game)->position) + steps;
    if (level < 0 || level >= design->level_count) {
        tab_say(tab, INK_YELLOW, "This is the %s level", level < 0 ? "first" : "last");
        return;
    }
    bool was_driven = design_rule(design)->position;
    play_disqualify(&tab->play, "a level was jumped");
    game_jump(tab->play.game, design, level + 1);
    if (was_driven) {
        Edits edits = {0};
        if (tab->start_before_jump == 0)
            tab->start_before_jump = design->difficulty.start;
        edits_set(&edits, "difficulty", "rule", "fixed");
        edits_set(&edits, "difficulty", "start", number_exact(level + 1).text);
        tab_edit(tab, &edits);
    }
    tab_say(tab, INK_GREEN, "Level %s%s", tab_design(tab)->levels[level].name,
            was_driven ? ", fixed for new games too, until r changes the rule" : "");
}

static void next_bot(Tab *tab, double now)
{
    int who = play_who(&tab->play) + 1;
    if (tab->play.state == PLAY_OVER)
        tab_new_game(tab);
    play_hand_to(&tab->play, tab_design(tab), who == BOT_COUNT ? PERSON : who, now);
}

static void go(Tab *tab, double now)
{
    bool just_ended =
        tab->play.state == PLAY_OVER || (tab->play.state == PLAY_CARD && tab->play.game->frame > 0);
    if (just_ended && now < tab->play.since + game_over_deaf_seconds)
        return;
    if (tab->play.state == PLAY_OVER)
        tab_new_game(tab);
    play_resume(&tab->play, now);
}

static void step_one_frame(Tab *tab, double now)
{
    Play *play = &tab->play;
    if (play->state == PLAY_CARD)
        play_resume(play, now);
    play_pause(play, tab_design(tab), NULL, now);
    if (play->state != PLAY_PAUSED)
        return;
    play_disqualify(play, "frames were stepped");
    play->stepping = true;
    play_step_once(play, tab_design(tab), now);
}

static bool takes_actions(const Play *play)
{
    return !play->bot && (play->state == PLAY_RUNNING || play->stepping);
}

static void act(Tab *tab, uint32_t key, double lag, double now)
{
    Play *play = &tab->play;
    ActionKind kind = action_for(tab_design(tab)->mode, key);
    if (kind == ACT_FIRE && !play_is_live(play)) {
        go(tab, now);
    } else if (kind != ACT_NONE && takes_actions(play)) {
        play->steering = false;
        play_act(play, tab_design(tab), (Action){.kind = kind}, lag, now);
    }
}

void game_key(Tab *tab, uint32_t key, double lag, double now)
{
    Play *play = &tab->play;
    switch (key) {
    case 'p':
        if (play_is_live(play))
            play_pause(play, tab_design(tab), NULL, now);
        else if (play->state == PLAY_PAUSED)
            play_resume(play, now);
        break;
    case '.':
        step_one_frame(tab, now);
        break;
    case 'n':
        if (game_confirms(tab, key, now))
            tab_new_game(tab);
        break;
    case 'b':
        if (game_confirms(tab, key, now))
            next_bot(tab, now);
        break;
    case 'r':
        next_rule(tab);
        break;
    case '[':
    case ']':
        jump_level(tab, key == ']' ? 1 : -1);
        break;
    case '-':
    case '+':
    case '=':
        play_set_time_scale(
            play, clamp(play->time_scale * (key == '-' ? 0.5 : 2), slowest_time, fastest_time));
        break;
    default:
        act(tab, key, lag, now);
    }
}

void game_mouse(Tab *tab, const Event *event, Area field, double lag, double now)
{
    Play *play = &tab->play;
    const Design *design = tab_design(tab);
    bool click = event->kind == EVENT_CLICK && area_covers(field, event->x, event->y);
    if (click)
        play->steering = design->mode->steers;
    if (click && !play_is_live(play)) {
        go(tab, now);
    } else if ((click || (event->kind == EVENT_POINTER && play->steering)) && takes_actions(play) &&
               field.width > 0) {
        Scene scene = scene_of(play->game, design);
        Action action =
            design->mode->point(field, &scene, clamp_int(event->x - field.left, 0, field.width - 1),
                                clamp_int(event->y - field.top, 0, field.height - 1));
        play_act(play, design, action, lag, now);
    }
}
