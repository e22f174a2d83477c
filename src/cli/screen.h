/* What the commands that take over the terminal share. */
#ifndef RAMPLAB_CLI_SCREEN_H
#define RAMPLAB_CLI_SCREEN_H

#include "cli/flags.h"
#include "ui/app.h"

/* NULL after an error on standard error. */
Terminal *open_terminal(const Arguments *arguments);

/* If a signal ended the run, it is raised again, and this does not return. */
void close_terminal(Terminal *terminal);

/* With no tabs. */
App *app_from_arguments(const Arguments *arguments);
void app_set_name(App *app, const char *name);

/* Closes the tabs, which records their games, then the terminal if there is one. */
int app_finish(App *app, Terminal *terminal, Problems *problems);

#endif
