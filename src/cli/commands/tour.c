#include <limits.h>

#include "cli/command.h"
#include "cli/screen.h"
#include "ui/tour/tour.h"

static int run_tour(const Arguments *arguments)
{
    Display display = {0};
    Problems *problems = &display.problems;
    App *app = app_new(&display, arguments, NULL);
    Tour tour = {.seed = app->user.seed};
    /* A lesson should go the same way in class as it did in rehearsal. */
    app->user.seed_given = app->user.touring = true;
    app->tour = &tour;
    if (chapters_read(&tour.chapters, arguments->operands, arguments->operand_count, problems) &&
        tour_check(&tour, &app->user, problems) &&
        tour_open_step(&tour, &app->tabs[0], &app->user, problems))
        app->tab_count = 1;
    int status = app_run(app, &display, arguments);
    chapters_free(&tour.chapters);
    return status;
}

const Command tour_command = {
    .name = "tour",
    .operands = "[CHAPTER...]",
    .summary = "the guided lesson",
    .page = "tour.md",
    .group = GROUP_TEACH,
    .most_operands = INT_MAX,
    .flags = FLAGS(SCREEN_FLAGS),
    .run = run_tour,
};
