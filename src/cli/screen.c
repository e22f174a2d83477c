#include "cli/screen.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "scores/name.h"

Terminal *open_terminal(const Arguments *arguments)
{
    Problems problems = {0};
    Terminal *terminal = terminal_open(
        (TerminalOptions){arguments->ascii, flag_number(arguments, &budget_flag, 0)}, &problems);
    problems_report(&problems);
    return terminal;
}

void close_terminal(Terminal *terminal)
{
    int ending_signal = terminal_close(terminal);
    if (ending_signal)
        raise(ending_signal);
}

void app_set_name(App *app, const char *name)
{
    TEXT_SET(app->user.player, "%s", name);
    app->user.name = app->user.player;
}

App *app_from_arguments(const Arguments *arguments)
{
    App *app = memory_new(1, sizeof *app);
    app->offset = flag_number(arguments, &offset_flag, NAN) / 1000;
    app->jobs = (int)flag_number(arguments, &jobs_flag, 1);
    app->user.seed_given = flag_given(arguments, &seed_flag);
    app->user.seed = (uint32_t)flag_number(arguments, &seed_flag, 1);
    if (flag_given(arguments, &name_flag))
        app_set_name(app, flag_text(arguments, &name_flag));
    else
        account_name(app->user.player, sizeof app->user.player);

    /* Play goes on without old scores; the scores command reports what is wrong with them. */
    Problems ignored = {0};
    own_scores_read(&app->user.scores, &ignored);
    problems_free(&ignored);
    return app;
}

int app_finish(App *app, Terminal *terminal, Problems *problems)
{
    for (int i = 0; i < app->tab_count; i++)
        tab_close(&app->tabs[i]);
    if (terminal)
        close_terminal(terminal);
    problems_report(&app->user.failures);
    scores_free(&app->user.scores);
    free(app);
    return problems_report(problems) && terminal ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
