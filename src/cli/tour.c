#include "cli/commands.h"
#include "cli/screen.h"

int command_tour(const Arguments *arguments)
{
    App *app = app_from_arguments(arguments);
    Problems problems = {0};
    Tour tour = {.seed = app->desk.seed};
    Terminal *terminal = NULL;
    /* A lesson should go the same way in class as it did in rehearsal. */
    app->desk.seed_given = app->desk.touring = true;
    app->tour = &tour;
    if (chapters_read(&tour.chapters, arguments->operands, arguments->operand_count, &problems) &&
        tour_check(&tour, &app->desk, &problems) &&
        tour_open_step(&tour, &app->tabs[0], &app->desk, &problems)) {
        app->tab_count = 1;
        terminal = open_terminal(arguments);
    }
    if (terminal)
        app_run(app, terminal);
    chapters_free(&tour.chapters);
    return app_finish(app, terminal, &problems);
}
