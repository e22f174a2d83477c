/* What the panes of the playing screen share: the person, and their open designs. */
#ifndef RAMPLAB_UI_TABS_APP_H
#define RAMPLAB_UI_TABS_APP_H

#include "ui/core/pane.h"
#include "ui/tabs/tab.h"

enum { MOST_TABS = 9 };

typedef struct {
    User user;
    Tab tabs[MOST_TABS];
    int tab_count;
    int current;
    struct Lesson *lesson;                /* NULL unless this is the teacher's screen */
    struct Join *join;                    /* NULL unless it is a student's */
    const struct Shelf *opens_library_at; /* once, when the screen starts; may be NULL */
    double offset;                        /* seconds, from --offset; NaN to measure the lag */
    double extra_lag;                     /* seconds, from the calibration */
    int jobs;
} App;

static inline App *pane_app(const Pane *pane)
{
    return pane->ui->model;
}

static inline Tab *pane_tab(const Pane *pane)
{
    return &pane_app(pane)->tabs[pane_app(pane)->current];
}

/* Saves the games that are under way. */
void app_close_tabs(App *app);

/* Pauses the game that is left. */
void app_go_to_tab(App *app, int index, double now);

/* A class's screens have none: their tabs are the round's, and a counted game cannot be left. */
bool pane_has_library(const Pane *pane);

/* How late the player's keys arrive, in seconds. */
double pane_lag(const Pane *pane);

/* What is on screen, with the player's own keys, for this link. */
Scene pane_scene(const Pane *pane, const Play *play);

/* Whether the tab holds a game that can be played, and is not being reviewed. */
bool pane_on_game(const Pane *pane);
bool pane_on_review(const Pane *pane);

/* The same as pane_on_game, unless the class has the game's place. */
bool pane_shows_game(const Pane *pane);

/* Bindings that the tuning pane and the Curve tab share. */
void run_undo(Pane *pane);
void run_save(Pane *pane);

#endif
