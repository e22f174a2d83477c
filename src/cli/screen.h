/* What the commands that take over the terminal share. */
#ifndef RAMPLAB_CLI_SCREEN_H
#define RAMPLAB_CLI_SCREEN_H

#include "cli/arguments.h"
#include "ui/tabs/app.h"

/* A zeroed Display is one whose terminal is not open yet. */
typedef struct {
    Terminal *terminal;
    Problems problems; /* shown once the terminal has been given back */
} Display;

/* Runs a screen with the player's keymap, unless there are errors. `player` may be NULL. */
void display_run(Display *display, const Arguments *arguments, ScreenKind screen, void *model,
                 const char *player);

/* Returns the exit status. If a signal ended the run, it is raised again, and this does not return.
 */
int display_close(Display *display);

/* With no tabs. NULL if the person is asked for a name, and leaves instead. */
App *app_new(Display *display, const Arguments *arguments, NameRequest *asking);

/* Runs the playing screen if there are tabs, saves their games, and frees the app. */
int app_run(App *app, Display *display, const Arguments *arguments);

#endif
