/* The strip above a challenge's game: its story, its goals, and the keys that may change. */
#include "base/maths.h"
#include "canvas/draw.h"
#include "ui/challenge/challenge.h"
#include "ui/forecast/view.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"
#include "ui/tuning/tuning.h"

enum { LEAST_ROWS_LEFT = 9 };

static const KeyGroup challenge_keys = {"challenge", "In a challenge", .parent = &app_keys};

typedef struct {
    int tab;      /* its number */
    int revision; /* of the tab, which is being judged */
    Answer answer;
    LiveJudge judge;
    bool solved;
    bool solved_before;
    int hint; /* from 1; 0 for the story */
    int key;  /* the one of the brief's that the tuning pane was last sent to */
    int rows; /* it only grows, so that the game under it keeps still */
} ChallengePane;

static bool applies(const Pane *pane)
{
    return pane_tab(pane)->challenge && pane_on_game(pane);
}

static void go_to_key(Pane *pane, int index)
{
    const Brief *brief = &pane_tab(pane)->challenge->brief;
    int key = ((ChallengePane *)pane->state)->key = index % brief->key_count;
    tuning_open_at(pane->ui, brief->keys[key].section, brief->keys[key].name);
}

static void enter_tab(Pane *pane)
{
    ChallengePane *state = pane->state;
    const Tab *tab = pane_tab(pane);
    state->tab = tab->number;
    state->hint = state->rows = 0;
    go_to_key(pane, 0);
}

/* A file with a new brief is a new challenge, as when its author is at work on it. */
static void follow_new_brief(Tab *tab)
{
    const Draft *original = &tab->challenge->original;
    if (!original->source.path || brief_hash(&original->file) == brief_hash(&tab->draft.file))
        return;
    Problems problems = {0};
    Challenge *changed = challenge_open(original->source.path, &problems);
    if (changed) {
        challenge_free(tab->challenge);
        tab->challenge = changed;
    } else {
        tab_say(tab, INK_RED, "%s", problems.items[0].text);
    }
    problems_free(&problems);
}

static void judge_afresh(Pane *pane)
{
    ChallengePane *state = pane->state;
    Tab *tab = pane_tab(pane);
    follow_new_brief(tab);
    tab->challenge->brief.plan.jobs = pane_app(pane)->jobs;
    design_free(state->answer.design);
    state->answer = challenge_take_answer(tab->challenge, &tab->draft.now.document);
    live_judge_stop(&state->judge);
    if (state->answer.design)
        live_judge_start(&state->judge, &tab->challenge->brief, state->answer.design);
    state->revision = tab->revision;
    state->solved = false;
    state->solved_before = solved_before(tab->user->name, tab->challenge->id);
    pane->ui->needs_drawing = true;
}

static void take_judgement(ChallengePane *state, Tab *tab)
{
    state->solved = answer_solves(tab->challenge, &state->answer, &state->judge.judgement);
    if (!state->solved)
        return;
    state->hint = 0;
    tab->tuned = false; /* so that quitting does not ask for a save */
    Problems problems = {0};
    if (!solved_remember(tab->user->name, tab->challenge->id, &problems))
        tab_say(tab, INK_RED, "Solved, but not remembered: %s", problems.items[0].text);
    problems_free(&problems);
}

static double update(Pane *pane)
{
    ChallengePane *state = pane->state;
    Tab *tab = pane_tab(pane);
    if (!applies(pane)) {
        live_judge_stop(&state->judge);
        state->revision = 0;
    } else if (state->revision != tab->revision) {
        judge_afresh(pane);
        if (state->tab != tab->number)
            enter_tab(pane);
    }
    if (live_judge_update(&state->judge)) {
        take_judgement(state, tab);
        pane->ui->needs_drawing = true;
    }
    return live_judge_deadline(&state->judge, pane->ui->now);
}

static int hint_count(const Challenge *challenge)
{
    int count = 0;
    while (brief_text(&challenge->original.file, "hint", count))
        count++;
    return count;
}

/* The story, a hint or the lesson. */
static Style write_prose(const ChallengePane *state, const Challenge *challenge, Buffer *text)
{
    const Document *file = &challenge->original.file;
    const char *hint = state->hint > 0 ? brief_text(file, "hint", state->hint - 1) : NULL;
    const char *prose = brief_text(file, state->solved ? "lesson" : "story", 0);
    if (hint) {
        buffer_printf(text, "Hint %d of %d: %s", state->hint, hint_count(challenge), hint);
        return INK_YELLOW;
    }
    buffer_printf(text, "%s%s", state->solved ? "Solved! " : "", prose ? prose : "");
    return state->solved ? INK_GREEN : INK_PLAIN;
}

/* What may be changed, or what should not have been. */
static Style write_rules(const Pane *pane, const Brief *brief, Buffer *text)
{
    const ChallengePane *state = pane->state;
    if (*state->answer.note) {
        buffer_printf(text, "%s: %s.", state->answer.allowed ? "Note" : "This does not count",
                      state->answer.note);
        if (!state->answer.allowed && pane_tab(pane)->draft.undo_count > 0)
            buffer_add(text, UI_TEXT(pane->ui, " {undo} undoes a change."));
        return state->answer.allowed ? INK_YELLOW : INK_RED | BOLD;
    }
    for (int i = 0; i < brief->key_count; i++) {
        const VariedKey *key = &brief->keys[i];
        buffer_printf(text, "%s%s (%s to %s)", i > 0 ? ", " : "You may change ",
                      varied_key_path(key).text, number_exact(key->low).text,
                      number_exact(key->high).text);
    }
    buffer_add(text, ".");
    return INK_SKY;
}

/* Returns the rows that it needs, so an area with no rows only measures it. */
static int draw_body(const Pane *pane, Area area)
{
    const ChallengePane *state = pane->state;
    const Challenge *challenge = pane_tab(pane)->challenge;
    const Brief *brief = &challenge->brief;
    Buffer prose = {0};
    Buffer rules = {0};
    Style prose_style = write_prose(state, challenge, &prose);
    Style rules_style = write_rules(pane, brief, &rules);
    area = area_inset(area, 1, 0);
    int prose_rows = wrapped_height(buffer_text(&prose), area.width);
    int rules_rows = wrapped_height(buffer_text(&rules), area.width);
    draw_wrapped(area_take_top(&area, min_int(prose_rows, area.height - 2)), 0, prose_style,
                 buffer_text(&prose));
    draw_wrapped(area_take_bottom(&area, min_int(rules_rows, area.height - 1)), 0, rules_style,
                 buffer_text(&rules));
    int goal_rows = draw_goals(area, brief, brief->base->design, &state->judge.judgement);
    buffer_free(&prose);
    buffer_free(&rules);
    return prose_rows + goal_rows + rules_rows;
}

static Area layout(Pane *pane, Area *room)
{
    ChallengePane *state = pane->state;
    state->rows = max_int(state->rows, 1 + draw_body(pane, area_take_top(room, 0)));
    return area_take_top(room, min_int(state->rows, room->height - LEAST_ROWS_LEFT));
}

static void draw(Pane *pane)
{
    const ChallengePane *state = pane->state;
    const Challenge *challenge = pane_tab(pane)->challenge;
    const char *values = challenge->brief.key_count > 1 ? "next value" : "the value";
    Area area = pane->area;
    Area heading = area_take_top(&area, 1);
    Hints hints = ui_hints(
        pane->ui, state->solved ? " It is remembered.  [{library}] more challenges "
                                : sentence(" %s[{brief_key}] %s  [{forecast}] forecast ",
                                           hint_count(challenge) ? "[{hint}] hint  " : "", values)
                                      .text);
    draw_fill(heading, INK_SKY, U'─');
    draw_hints(area_take_right(&heading, hints_width(hints.text) + 1), 0, 0, hints.text);
    draw_format(heading, 1, 0, INK_SKY | BOLD, " %s%s ", challenge->original.now.design->game.title,
                state->solved          ? ": solved"
                : state->solved_before ? ": solved before"
                                       : "");
    draw_body(pane, area);
}

static void observe(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_REDRAW)
        ((ChallengePane *)pane->state)->rows = 0;
}

static void destroy(Pane *pane)
{
    ChallengePane *state = pane->state;
    live_judge_free(&state->judge);
    design_free(state->answer.design);
}

static void next_hint(Pane *pane)
{
    ChallengePane *state = pane->state;
    state->hint = (state->hint + 1) % (hint_count(pane_tab(pane)->challenge) + 1);
}

static void next_key(Pane *pane)
{
    go_to_key(pane, ((ChallengePane *)pane->state)->key + 1);
}

/* A player may have given these keys to the game's controls. */
static bool is_at_leisure(const Pane *pane)
{
    const Play *play = &pane_tab(pane)->play;
    return applies(pane) && (play->bot || !play_is_live(play));
}

static const Binding keys[] = {
    {&challenge_keys, "hint", "h", .run = next_hint, .help = "next hint, then the story",
     .when = is_at_leisure},
    {&challenge_keys, "brief_key", "v", .run = next_key, .help = "next value that may change",
     .when = is_at_leisure},
    {0},
};

const PaneKind challenge_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(ChallengePane),
    .applies = applies,
    .keys = keys,
    .layout = layout,
    .draw = draw,
    .update = update,
    .observe = observe,
    .destroy = destroy,
};
