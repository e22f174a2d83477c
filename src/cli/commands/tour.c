#include <limits.h>

#include "cli/command.h"
#include "cli/screen.h"

static int run_tour(const Arguments *arguments)
{
    App *app = app_from_arguments(arguments);
    Problems problems = {0};
    Tour tour = {.seed = app->user.seed};
    Terminal *terminal = NULL;
    /* A lesson should go the same way in class as it did in rehearsal. */
    app->user.seed_given = app->user.touring = true;
    app->tour = &tour;
    if (chapters_read(&tour.chapters, arguments->operands, arguments->operand_count, &problems) &&
        tour_check(&tour, &app->user, &problems) &&
        tour_open_step(&tour, &app->tabs[0], &app->user, &problems)) {
        app->tab_count = 1;
        terminal = open_terminal(arguments);
    }
    if (terminal)
        app_run(app, terminal);
    chapters_free(&tour.chapters);
    return app_finish(app, terminal, &problems);
}

const Command tour_command = {
    .name = "tour",
    .operands = "[CHAPTER...]",
    .summary = "the guided lesson",
    .group = GROUP_TEACH,
    .most_operands = INT_MAX,
    .flags = FLAGS(SCREEN_FLAGS),
    .run = run_tour,
};
