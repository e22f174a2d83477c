/* Hands each event to the innermost thing that wants it: an overlay, a pane, then the tab. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/app.h"
#include "ui/curve/curve.h"
#include "ui/game/field.h"
#include "ui/game/keys.h"

static void pause_game(App *app, const char *reason, double now)
{
    Tab *tab = app_tab(app);
    if (tab_design(tab))
        play_pause(&tab->play, tab_design(tab), reason, now);
}

static void switch_tab(App *app, int index, double now)
{
    if (index == app->current || index < 0 || index >= app->tab_count)
        return;
    pause_game(app, "You left this tab.", now);
    app->current = index;
    app->tuning = (TuningPane){0};
}

/* The step that is on screen stays there unless the next one opens. */
static void go_to_step(App *app, Tour wanted, double now)
{
    Tab *tab = app_tab(app);
    Tab *next = memory_new(1, sizeof *next);
    Problems problems = {0};
    next->revision = tab->revision;
    if (tour_open_step(&wanted, next, &app->user, &problems)) {
        tab_close(tab);
        *tab = *next;
        *app->tour = wanted;
        app_enter_step(app, now);
    } else {
        tab_say(tab, INK_RED, "%s", problems.items[0].text);
    }
    problems_free(&problems);
    free(next);
}

static bool tour_key(App *app, uint32_t key, double now)
{
    Tour wanted = *app->tour;
    Tab *tab = app_tab(app);
    int direction = (key == KEY_RETURN || key == PAGE_DOWN || key == '>') -
                    (key == BACKSPACE_KEY || key == PAGE_UP || key == '<');
    if (direction != 0 && tour_move(&wanted, direction)) {
        go_to_step(app, wanted, now);
    } else if (direction != 0) {
        tab_say(tab, INK_YELLOW, "%s",
                direction > 0 ? "That is the end of the tour. Press q, then run ramplab to play."
                              : "This is the first step.");
    } else if (key >= '1' && key < '1' + (uint32_t)min_int(9, wanted.chapters.count)) {
        wanted.chapter = (int)(key - '1');
        wanted.step = 0;
        go_to_step(app, wanted, now);
    } else if (key == 'b' && tab_design(tab)) {
        /* A teacher wants the controls at once, and not four more bots first. */
        int who = tab->play.bot ? PERSON : tour_step(app->tour)->bot;
        if (game_confirms(tab, key, now))
            play_hand_to(&tab->play, tab_design(tab), who, now);
    } else {
        return false;
    }
    return true;
}

static void keep_extra_lag(App *app, double seconds)
{
    Problems problems = {0};
    app->extra_lag = seconds;
    app->offset = NAN;
    app->overlay = OVERLAY_NONE;
    if (extra_lag_write(app->user.name, seconds, &problems))
        tab_say(app_tab(app), INK_GREEN,
                "Calibrated: presses are graded %.0f ms before they arrive. This is remembered.",
                app_lag(app) * 1000);
    else
        tab_say(app_tab(app), INK_RED, "Calibrated, but not remembered: %s",
                problems.items[0].text);
    problems_free(&problems);
}

static void overlay_key(App *app, uint32_t key, double now)
{
    double round_trip = terminal_state(app->terminal).round_trip;
    if (app->overlay == OVERLAY_HELP || key == KEY_ESCAPE || key == 'o' || key == 'q')
        app->overlay = OVERLAY_NONE;
    else if (key == DELETE_KEY)
        keep_extra_lag(app, 0);
    else if (key == ' ' && calibration_tap(&app->calibration, now))
        keep_extra_lag(app, calibration_result(&app->calibration) -
                                (isnan(round_trip) ? 0 : round_trip));
}

static void quit(App *app, bool warned, double now)
{
    Tab *tab = app_tab(app);
    if (!game_confirms(tab, 'q', now))
        return;
    for (int i = 0; i < app->tab_count && !warned && !app->tour; i++) {
        if (app->tabs[i].tuned && app->tabs[i].draft.edits.count > 0) {
            tab_say(tab, INK_YELLOW, "%s has unsaved tuning: t then s saves it, and q again quits",
                    app->tabs[i].draft.source.name);
            app->quit_warned = true;
            return;
        }
    }
    app->done = true;
}

static void close_innermost(App *app)
{
    if (app->tuning_open)
        app->tuning_open = false;
    else if (app->forecast_open)
        app->forecast_open = false;
    else if (app_tab(app)->view)
        tab_toggle_view(app_tab(app));
}

static bool pane_key(App *app, uint32_t key, double now)
{
    Tab *tab = app_tab(app);
    const Design *design = tab_design(tab);
    if (key == '?') {
        app->overlay = OVERLAY_HELP;
    } else if (key == 't') {
        app->tuning_open = !app->tuning_open;
    } else if (key == 'g' && design) {
        app->forecast_open = !app->forecast_open;
    } else if (key == 'm' && design && design->mode->view) {
        tab_toggle_view(tab);
    } else if (key == 'm' && design) {
        tab_say(tab, INK_YELLOW, "This game has no model view");
    } else if (key == 'o' && design) {
        app->overlay = OVERLAY_CALIBRATION;
        app->calibration = (Calibration){.started = now};
    } else if (key == KEY_ESCAPE) {
        close_innermost(app);
    } else {
        return false;
    }
    return true;
}

static void tab_key(App *app, uint32_t key, double now)
{
    Tab *tab = app_tab(app);
    int revision = tab->revision;
    if (key >= '1' && key <= '9') {
        switch_tab(app, (int)(key - '1'), now);
    } else if (key == KEY_TAB || key == BACK_TAB) {
        switch_tab(app, (app->current + (key == KEY_TAB ? 1 : app->tab_count - 1)) % app->tab_count,
                   now);
    } else if (!tab_design(tab)) {
        curve_key(tab, key);
        tab->tuned |= tab->revision != revision;
    } else if (tab->view) {
        for (const ViewKey *row = tab->view_kind->keys; row->name; row++)
            if (key == (*row->keys == 'S' ? ' ' : (uint32_t)*row->keys))
                row->run(tab->view, tab_design(tab));
        tab->view_moving = true;
    } else {
        game_key(tab, key, app_lag(app), now);
    }
}

void app_enter_step(App *app, double now)
{
    app->tuning_open = app->forecast_open = false;
    app->caption_rows = 0;
    app->tuning = (TuningPane){0};
    for (const char *keys = tour_step(app->tour)->keys; *keys;) {
        uint32_t key = text_next(&keys);
        if (key != ' ' && !pane_key(app, key, now))
            tab_key(app, key, now);
    }
    app_tab(app)->tuned = false;
}

static bool tuning_takes(App *app, const Event *event)
{
    Tab *tab = app_tab(app);
    int revision = tab->revision;
    bool taken = app->tuning_open && tuning_key(&app->tuning, tab, event);
    tab->tuned |= tab->revision != revision;
    return taken;
}

static void handle_key(App *app, Event event, double now)
{
    Tab *tab = app_tab(app);
    bool typing = app->tuning_open && app->tuning.prompt.open;
    TerminalState state = terminal_state(app->terminal);
    bool unseen = window_is_too_small(state.width, state.height);
    if ((event.pasted && !typing) || (unseen && event.key != 'q'))
        return;
    /* Caps Lock must not stop a game. The Curve tab alone tells the cases apart. */
    if (!typing && tab_design(tab) && event.key >= 'A' && event.key <= 'Z')
        event.key += 'a' - 'A';
    bool warned = app->quit_warned;
    app->quit_warned = false;
    if (!tab_design(tab) || !play_is_live(&tab->play))
        *tab->notice.text = '\0';

    if (app->overlay != OVERLAY_NONE)
        overlay_key(app, event.key, now);
    else if (tuning_takes(app, &event) || (app->tour && tour_key(app, event.key, now)))
        return;
    else if (event.key == 'q')
        quit(app, warned, now);
    else if (!pane_key(app, event.key, now))
        tab_key(app, event.key, now);
}

static void handle_mouse(App *app, const Event *event, double now)
{
    Tab *tab = app_tab(app);
    const Layout *layout = &app->layout;
    bool click = event->kind == EVENT_CLICK;
    if (app->overlay != OVERLAY_NONE) {
        if (click)
            overlay_key(app, ' ', now);
    } else if (click && event->y == 0 && !app->tour) {
        switch_tab(app, app_tab_at(app, event->x), now);
    } else if (area_covers(layout->tuning, event->x, event->y) && event->kind != EVENT_POINTER) {
        if (click)
            tuning_click(&app->tuning, tab, layout->tuning, event->y);
        else
            tuning_key(&app->tuning, tab, event);
    } else if (!tab_design(tab)) {
        if (click && area_covers(layout->main, event->x, event->y))
            curve_click(layout->main, tab, event->x);
    } else if (!tab->view) {
        game_mouse(tab, event, field_area(layout->main, tab_design(tab)), app_lag(app), now);
    }
}

static void forget_layout(App *app)
{
    app->layout = (Layout){0};
    app->caption_rows = 0;
}

void app_handle(App *app, const Event *event, double now)
{
    if (event->kind == EVENT_KEY)
        handle_key(app, *event, now);
    else if (event->kind == EVENT_AWAY)
        pause_game(app, "Play was interrupted.", now);
    else if (event->kind == EVENT_END)
        app->done = true;
    else if (event->kind == EVENT_REDRAW)
        forget_layout(app);
    else
        handle_mouse(app, event, now);
    if (event->kind != EVENT_POINTER)
        terminal_invalidate(app->terminal);
}
