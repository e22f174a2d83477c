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
        (TerminalOptions){arguments->ascii, flag_number(arguments, FLAG_BUDGET, 0)}, &problems);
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
    TEXT_SET(app->desk.player, "%s", name);
    app->desk.name = app->desk.player;
}

App *app_from_arguments(const Arguments *arguments)
{
    App *app = memory_new(1, sizeof *app);
    app->offset = flag_number(arguments, FLAG_OFFSET, NAN) / 1000;
    app->jobs = (int)flag_number(arguments, FLAG_JOBS, 1);
    app->desk.seed_given = flag_given(arguments, FLAG_SEED);
    app->desk.seed = (uint32_t)flag_number(arguments, FLAG_SEED, 1);
    if (flag_given(arguments, FLAG_NAME))
        app_set_name(app, flag_text(arguments, FLAG_NAME));
    else
        account_name(app->desk.player, sizeof app->desk.player);

    /* Play goes on without old scores; the scores command reports what is wrong with them. */
    Problems ignored = {0};
    own_scores_read(&app->desk.scores, &ignored);
    problems_free(&ignored);
    return app;
}

int app_finish(App *app, Terminal *terminal, Problems *problems)
{
    for (int i = 0; i < app->tab_count; i++)
        tab_close(&app->tabs[i]);
    if (terminal)
        close_terminal(terminal);
    problems_report(&app->desk.failures);
    scores_free(&app->desk.scores);
    free(app);
    return problems_report(problems) && terminal ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
