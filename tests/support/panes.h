/* The playing screen on a canvas, with a clock of the test's own and no terminal. */
#ifndef RAMPLAB_TESTS_PANES_H
#define RAMPLAB_TESTS_PANES_H

#include "support/workspace.h"
#include "ui/tabs/app.h"

typedef struct {
    App app;
    Ui *ui;
    Canvas canvas;
    double now;
} TestScreen;

/* `words` is a design, any number of "SECTION.KEY=VALUE", then NULL. The seed is 1. */
TestScreen *screen_new(const char *const *words);
#define SCREEN(...) screen_new((const char *const[]){__VA_ARGS__, NULL})
void screen_free(TestScreen *screen);

static inline Tab *screen_tab(TestScreen *screen)
{
    return &screen->app.tabs[0];
}

static inline Play *screen_play(TestScreen *screen)
{
    return &screen_tab(screen)->play;
}

void screen_send(TestScreen *screen, Event event);
void screen_key(TestScreen *screen, uint32_t key, KeyMotion motion);

/* Types keys that are named as in keymap.conf, such as "Space Left p". */
void screen_type(TestScreen *screen, const char *keys);

/* Lets time pass, in steps of a hundredth of a second. */
void screen_wait(TestScreen *screen, double seconds);

/* Draws it, and gives its rows. They last until the test ends. */
const char *screen_text(TestScreen *screen);

/* Everything that can be seen of a game's state, and its random stream. It lasts as long. */
const char *game_digest(const Game *game, const Design *design);

#endif
