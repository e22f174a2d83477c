#include "cli/command.h"

static int run_cities(Draft *draft, const Arguments *arguments)
{
    return print_mode_table(draft, arguments, "cities", (ModeTableRequest){0});
}

const Command cities_command = {
    .name = "cities",
    .operands = "DESIGN",
    .summary = "every target, as seen from home",
    .page = "games.md#cities",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, &format_flag),
    .run_on = run_cities,
};
