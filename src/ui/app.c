/* The event loop. It sleeps until a key, a save or the next frame, and does not wake otherwise. */
#include "ui/app.h"

#include "base/clock.h"
#include "base/maths.h"

static const double view_frame_seconds = 1.0 / 20;
static const double calibration_frame_seconds = 1.0 / 60;

double app_lag(const App *app)
{
    double round_trip = terminal_state(app->terminal).round_trip;
    return isnan(app->offset) ? (isnan(round_trip) ? 0 : round_trip) + app->extra_lag : app->offset;
}

static void follow_files(App *app, double now)
{
    for (int i = 0; i < app->tab_count; i++) {
        Tab *tab = &app->tabs[i];
        if (tab->moved)
            watch_set(app->watch, i, tab->draft.source.path);
        tab->moved = false;
        if (watch_changed(app->watch, i, now)) {
            tab_reload(tab);
            terminal_invalidate(app->terminal);
        }
    }
}

static void follow_forecast(App *app, double now)
{
    const Tab *tab = app_tab(app);
    if (!app->forecast_open || !tab_design(tab)) {
        forecast_clear(&app->forecast);
        app->forecast_tab = NULL;
    } else if (tab != app->forecast_tab || tab->revision != app->forecast_revision) {
        /* Another tab's curves are nothing to compare with. */
        if (tab != app->forecast_tab)
            forecast_clear(&app->forecast);
        forecast_start(&app->forecast, tab_design(tab), app->jobs);
        app->forecast_tab = tab;
        app->forecast_revision = tab->revision;
    }
    if (forecast_update(&app->forecast, now))
        terminal_invalidate(app->terminal);
}

static const char still_arriving[] = "The screen is on its way.";

/* Why the game cannot be seen just now, or NULL. */
static const char *why_hidden(const App *app)
{
    TerminalState state = terminal_state(app->terminal);
    Canvas size = {state.width, state.height, NULL};
    if (window_is_too_small(state.width, state.height))
        return "The window was too small.";
    if (state.stalled)
        return state.arriving ? still_arriving : "The link stalled.";
    bool covered = app->overlay != OVERLAY_NONE || app->tabs[app->current].view ||
                   app_layout(app, canvas_area(&size)).main.width == 0;
    return covered ? "The game was out of sight." : NULL;
}

/* A person has to say that they are ready again, unless they have only just said so. */
static void keep_game_in_sight(App *app, double now)
{
    Tab *tab = app_tab(app);
    const char *why = why_hidden(app);
    if (why && play_is_live(&tab->play)) {
        play_pause(&tab->play, tab_design(tab), why, now);
        terminal_invalidate(app->terminal);
    } else if (!why && tab->play.pause_reason &&
               (tab->play.bot || tab->play.pause_reason == still_arriving)) {
        play_resume(&tab->play, now);
    }
}

static void advance_game(App *app, double now)
{
    Tab *tab = app_tab(app);
    const Design *design = tab_design(tab);
    if (!design)
        return;
    keep_game_in_sight(app, now);
    Play *play = &tab->play;
    bool changed = play_advance(play, design, now);
    if (play->state == PLAY_OVER)
        tab_record(tab);
    if (play_wants_restart(play, now))
        tab_new_game(tab);
    if (tab->view && tab->view_moving && now >= app->view_advanced + view_frame_seconds) {
        tab->view_moving = tab->view_kind->advance(
            tab->view, design, fmin(now - app->view_advanced, 4 * view_frame_seconds));
        app->view_advanced = now;
        changed = true;
    }
    if (changed && now > tab->notice.until)
        *tab->notice.text = '\0';
    if (changed)
        terminal_invalidate(app->terminal);
}

static double next_deadline(App *app, double now)
{
    const Tab *tab = app_tab(app);
    double deadline = fmin(watch_deadline(app->watch), forecast_deadline(&app->forecast));
    if (tab_design(tab))
        deadline = fmin(deadline, play_deadline(&tab->play, tab_design(tab), now));
    if (tab->view && tab->view_moving)
        deadline = fmin(deadline, app->view_advanced + view_frame_seconds);
    return app->overlay == OVERLAY_CALIBRATION ? fmin(deadline, now + calibration_frame_seconds)
                                               : deadline;
}

static void show(App *app, double now)
{
    const Tab *tab = app_tab(app);
    bool live = tab_design(tab) && play_is_live(&tab->play);
    if (app->overlay == OVERLAY_CALIBRATION)
        terminal_invalidate(app->terminal);
    Canvas *canvas = terminal_begin_frame(app->terminal);
    if (canvas) {
        app_draw(app, canvas, now);
        terminal_end_frame(app->terminal,
                           live && !app->tuning_open ? app->layout.main : canvas_area(canvas));
    }
    if (live)
        terminal_heartbeat(app->terminal);
}

void app_run(App *app, Terminal *terminal)
{
    app->terminal = terminal;
    app->watch = watch_new();
    app->extra_lag = extra_lag_read(app->user.name);
    if (app->tour)
        app_enter_step(app, clock_seconds());
    while (!app->done) {
        double now = clock_seconds();
        follow_files(app, now);
        advance_game(app, now);
        follow_forecast(app, now);
        show(app, now);

        if (terminal_wait(terminal, next_deadline(app, now), watch_fd(app->watch)))
            watch_read(app->watch, clock_seconds());
        /* A key acts on the game as it is at that moment, so the game is brought up to it first. */
        for (Event event; !app->done && terminal_next_event(terminal, &event);) {
            now = clock_seconds();
            if (event.kind != EVENT_AWAY)
                advance_game(app, now);
            app_handle(app, &event, now);
        }
    }
    forecast_free(&app->forecast);
    watch_free(app->watch);
}
