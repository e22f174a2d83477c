/* The playground: tabs and panes on a terminal. */
#ifndef RAMPLAB_UI_APP_H
#define RAMPLAB_UI_APP_H

#include "design/watch.h"
#include "lab/forecast.h"
#include "term/terminal.h"
#include "ui/game/calibration.h"
#include "ui/tour/tour.h"
#include "ui/tuning/tuning.h"

enum { MOST_TABS = WATCH_SLOTS, LEAST_COLUMNS = 72, LEAST_ROWS = 20 };

typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_CALIBRATION } Overlay;

/* Where things were last drawn. A part that is not shown has no width. */
typedef struct {
    Area top;
    Area main; /* the game's box, its model, or the curve */
    Area panels;
    Area tuning;
    Area forecast;
    Area body; /* all four of those */
    Area caption;
    Area bottom;
} Layout;

/* The caller fills in what is above `terminal`, and leaves the rest zeroed. */
typedef struct {
    User user;
    Tab tabs[MOST_TABS];
    int tab_count;
    Tour *tour;    /* NULL outside the tour */
    double offset; /* seconds, from --offset; NaN to measure the lag */
    int jobs;

    Terminal *terminal;
    Watch *watch;
    int current;
    Layout layout;
    int caption_rows; /* within a step it only grows, so that a live figure cannot shake the screen
                       */
    Overlay overlay;
    bool tuning_open;
    TuningPane tuning;
    bool forecast_open;
    Forecast forecast;
    const Tab *forecast_tab; /* with its revision: what the forecast is of */
    int forecast_revision;
    Calibration calibration;
    double extra_lag;
    double view_advanced;
    bool quit_warned; /* of unsaved changes */
    bool done;
} App;

static inline bool window_is_too_small(int width, int height)
{
    return width < LEAST_COLUMNS || height < LEAST_ROWS;
}

static inline Tab *app_tab(App *app)
{
    return &app->tabs[app->current];
}

/* app.c: runs until the player quits, and leaves the tabs open. */
void app_run(App *app, Terminal *terminal);

/* How late a player's press arrives, in seconds. */
double app_lag(const App *app);

/* app_keys.c */
void app_handle(App *app, const Event *event, double now);
void app_enter_step(App *app, double now);

/* app_view.c */
Layout app_layout(const App *app, Area screen);
void app_draw(App *app, Canvas *canvas, double now);
int app_tab_at(const App *app, int x);

/* Draws a note, and returns true, if the window is too small for anything else. */
bool draw_if_too_small(Canvas *canvas);

#endif
