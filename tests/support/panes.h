/* The playing screen on a canvas, with a clock of the test's own and no terminal. */
#ifndef RAMPLAB_TESTS_PANES_H
#define RAMPLAB_TESTS_PANES_H

#include "support/workspace.h"
#include "ui/tabs/app.h"

typedef struct TestScreen {
    App app;
    Ui *ui;
    Canvas canvas;
    Buffer text; /* of the canvas */
    double now;
    double due;  /* when the panes asked to be updated */
    void *model; /* whatever else the panes need; it is freed with the screen */
    void (*leave)(struct TestScreen *screen); /* optional: called once the tabs are closed */
} TestScreen;

/* A SCRATCH_TEST that frees whatever screens it leaves open. */
#define SCREEN_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, screens_leave)
int screens_leave(void **state);

/*
 * `words` is a design for each tab, any number of "SECTION.KEY=VALUE" for them all, then NULL.
 * The seed is 1.
 */
TestScreen *screen_new(const char *const *words);
#define SCREEN(...) screen_new((const char *const[]){__VA_ARGS__, NULL})
void screen_free(TestScreen *screen);

/* The two halves of screen_new, for a screen of another kind: an App with no tabs, then the panes.
 */
TestScreen *screen_begin(void);
TestScreen *screen_show(TestScreen *screen, ScreenKind kind, void *model);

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

/* Types each character, with "\r" for Enter. */
void screen_write(TestScreen *screen, const char *text);
void screen_click_on(TestScreen *screen, const char *text);
void screen_resize(TestScreen *screen, int width, int height);

/*
 * These let time pass until the screen is as wanted, and fail the test if it never is. Like the
 * program's loop, they update and draw the panes only when the panes ask for it.
 */
void screen_see(TestScreen *screen, const char *text);
void screen_see_no(TestScreen *screen, const char *text);
void screen_see_at_least(TestScreen *screen, const char *label, int least);

/* Of the last drawing. The number is the whole one that follows `label`, or -1. */
bool screen_shows(const TestScreen *screen, const char *text);
int screen_number_after(const TestScreen *screen, const char *label);

/* The last drawing, at 80 x 24, has the whole field just as the game draws it. */
void assert_field_uncovered(TestScreen *screen);

/* Lets time pass, in steps of a hundredth of a second. */
void screen_wait(TestScreen *screen, double seconds);

/* Draws it, and gives its rows. They last until the test ends. */
const char *screen_text(TestScreen *screen);

/* Everything that can be seen of a game's state, and its random stream. It lasts as long. */
const char *game_digest(const Game *game, const Design *design);

#endif
