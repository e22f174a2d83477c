#include <limits.h>

#include "cli/command.h"
#include "cli/screen.h"
#include "ui/tour/tour.h"

static int run_tour(const Arguments *arguments)
{
    Display display = {0};
    App *app = app_new(&display, arguments, NULL);
    if (tour_open(app->tabs, arguments->operands, arguments->operand_count, 0, &app->user,
                  &display.problems))
        app->tab_count = 1;
    return app_run(app, &display, arguments);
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
