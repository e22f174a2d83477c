#include "cli/screen.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "recording/player_name.h"
#include "ui/game/view.h"

void display_run(Display *display, const Arguments *arguments, ScreenKind screen, void *model,
                 const char *player)
{
    hold_pipe_signal(false);
    Ui *ui = ui_new(pane_kinds, screen, model);
    keymap_load(&ui->keymap, player, &display->problems);
    if (!display->terminal && display->problems.errors == 0)
        display->terminal = terminal_open((TerminalOptions){arguments->ascii,
                                                            flag_number(arguments, &budget_flag, 0),
                                                            flag_given(arguments, &offset_flag)},
                                          &display->problems);
    if (display->problems.errors == 0)
        ui_run(ui, display->terminal);
    ui_free(ui);
}

int display_close(Display *display)
{
    int ending_signal = display->terminal ? terminal_close(display->terminal) : 0;
    if (ending_signal)
        raise(ending_signal);
    return problems_report(&display->problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

App *app_new(Display *display, const Arguments *arguments, NameRequest *asking)
{
    char name[PLAYER_NAME_SIZE] = "";
    if (flag_given(arguments, &name_flag)) {
        TEXT_SET(name, "%s", flag_text(arguments, &name_flag));
    } else if (asking) {
        display_run(display, arguments, SCREEN_NAME, asking, NULL);
        TEXT_SET(name, "%s", asking->name);
        if (!*name)
            return NULL;
    }

    App *app = memory_new(1, sizeof *app);
    User *user = &app->user;
    name[strlen(name) - text_trailing_space(name, strlen(name))] = '\0';
    TEXT_SET(user->player, "%s", name);
    if (*name)
        user->name = user->player;
    else
        account_name(user->player, sizeof user->player);
    user->seed_given = flag_given(arguments, &seed_flag);
    user->seed = (uint32_t)flag_number(arguments, &seed_flag, 1);
    bests_read(&user->bests, user->player, &user->failures);
    app->offset = flag_number(arguments, &offset_flag, NAN) / 1000;
    app->extra_lag = extra_lag_read(user->name);
    app->jobs = (int)flag_number(arguments, &jobs_flag, 1);
    return app;
}

int app_run(App *app, Display *display, const Arguments *arguments)
{
    User *user = &app->user;
    if (app->tab_count > 0 && user->failures.count > 0)
        tab_say(&app->tabs[0], INK_YELLOW, "%s", user->failures.items[0].text);
    if (app->tab_count > 0)
        display_run(display, arguments, SCREEN_PLAY, app, user->name);
    app_close_tabs(app);
    int status = display_close(display);
    problems_report(&user->failures);
    bests_free(&user->bests);
    free(app);
    return status;
}
