/* The tour's caption, and the keys that move through it. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"
#include "ui/tour/tour.h"

enum { LEAST_CAPTION_ROWS = 3 };

static const KeyGroup tour_keys = {"tour", "In the tour", .parent = &app_keys};

typedef struct {
    int tab;  /* the number of the tab whose step has been entered */
    int rows; /* within a step it only grows, so that a live figure cannot shake the screen */
} Caption;

static bool applies(const Pane *pane)
{
    return pane_tab(pane)->tour != NULL;
}

/* A chapter names commands by their default keys, so it means the same under any keymap. */
static double update(Pane *pane)
{
    Caption *caption = pane->state;
    Tab *tab = pane_tab(pane);
    if (!applies(pane) || caption->tab == tab->number)
        return INFINITY;
    *caption = (Caption){.tab = tab->number};
    ui_close_all_panes(pane->ui);
    for (const char *keys = tour_step(pane_tab(pane)->tour)->keys; *keys;) {
        uint32_t key = text_next(&keys);
        if (key != ' ')
            ui_run_default_key(pane->ui, key);
    }
    tab->tuned = false;
    return INFINITY;
}

static Area layout(Pane *pane, Area *room)
{
    Caption *caption = pane->state;
    int rows = tour_draw_caption(pane_tab(pane)->tour, pane_tab(pane), area_take_bottom(room, 0));
    caption->rows =
        clamp_int(rows, max_int(LEAST_CAPTION_ROWS, caption->rows), pane->ui->screen.height / 3);
    return area_take_bottom(room, caption->rows);
}

static void draw(Pane *pane)
{
    tour_draw_caption(pane_tab(pane)->tour, pane_tab(pane), pane->area);
}

static void observe(Pane *pane, const Event *event)
{
    if (event->kind == EVENT_REDRAW)
        ((Caption *)pane->state)->rows = 0;
}

/* The step that is on screen stays there unless the next one opens. */
static void go_to_step(Pane *pane, Tour wanted)
{
    Tab *tab = pane_tab(pane);
    Tab *next = memory_new(1, sizeof *next);
    Problems problems = {0};
    if (tour_open_step(&wanted, next, tab->user, &problems)) {
        next->tour = tab->tour;
        *next->tour = wanted;
        tab->tour = NULL;
        tab_close(tab);
        *tab = *next;
    } else {
        tab_say(tab, INK_RED, "%s", problems.items[0].text);
    }
    problems_free(&problems);
    free(next);
}

static void move(Pane *pane, int direction)
{
    Tour wanted = *pane_tab(pane)->tour;
    if (tour_move(&wanted, direction))
        go_to_step(pane, wanted);
    else
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                UI_TEXT(pane->ui, direction > 0 ? "That is the end of the tour. Press {library} "
                                                  "for the games and the challenges."
                                                : "This is the first step."));
}

static void go_to_chapter(Pane *pane, int chapter)
{
    Tour wanted = *pane_tab(pane)->tour;
    wanted.chapter = chapter;
    wanted.step = 0;
    if (chapter < wanted.chapters.count)
        go_to_step(pane, wanted);
}

/* A teacher wants the controls at once, and not four more bots first. */
static void swap_with_bot(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    Play *play = &tab->play;
    const ChapterStep *step = tour_step(pane_tab(pane)->tour);
    if (!play_confirms(play, "[{swap}] again to let a bot play", pane->ui->now))
        return;
    bool takes_over = play->bot != NULL;
    play_set_time_scale(play, takes_over ? 1 : step->time_scale);
    play_hand_to(play, takes_over ? PERSON : step->bot, pane->ui->now);
    /* The bot's hits would otherwise set the level, and pass for the person's. */
    if (takes_over)
        tab_new_game(tab);
}

/* A step's own `keys` are for what is under the caption. */
static bool pressed_in_tour(const Pane *pane)
{
    return applies(pane) && !pane->ui->by_default_keys;
}

static bool can_swap(const Pane *pane)
{
    return pressed_in_tour(pane) && pane_on_game(pane);
}

static const Binding keys[] = {
    {&tour_keys, "next_step", "Enter PgDn >", move, 1, "next step", .when = pressed_in_tour},
    {&tour_keys, "previous_step", "Backspace PgUp <", move, -1, "previous step",
     .when = pressed_in_tour},
    {&tour_keys, "chapter", "1 2 3 4 5 6 7 8 9", go_to_chapter, .help = "chapter",
     .when = pressed_in_tour, .numbered = true},
    {&tour_keys, "swap", "b", .run = swap_with_bot, .help = "take over, or hand back",
     .when = can_swap},
    {0},
};

static const char *hints(const Pane *pane)
{
    if (!pane_on_game(pane))
        return "[{next_step}] next  [{previous_step}] back";
    return pane_tab(pane)->play.bot
               ? "[{next_step}] next  [{previous_step}] back  [{swap}] take over  [{pause}] pause"
               : "[{next_step}] next  [{previous_step}] back  [{swap}] bot  [{pause}] pause";
}

const PaneKind tour_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(Caption),
    .applies = applies,
    .keys = keys,
    .group = &tour_keys,
    .hints = hints,
    .layout = layout,
    .draw = draw,
    .update = update,
    .observe = observe,
};
