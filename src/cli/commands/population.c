#include "cli/command.h"

static const Flag runs_flag = {"runs",   "N",        .help = "take the mean of N runs (1)",
                               .min = 1, .max = 1e6, .whole = true};

enum { USUAL_SECONDS = 120 };

static int run_population(Draft *draft, const Arguments *arguments)
{
    ModeTableRequest request = {.seed = (uint32_t)flag_number(arguments, &seed_flag, 1),
                                .seconds = flag_number(arguments, &seconds_flag, USUAL_SECONDS),
                                .runs = (int)flag_number(arguments, &runs_flag, 1)};
    return print_mode_table(draft, arguments, "population", request);
}

const Command population_command = {
    .name = "population",
    .operands = "DESIGN",
    .summary = "the dodger's dots over time, with no player",
    .page = "games.md#population",
    .group = GROUP_ANALYSE,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS, &seconds_flag, &runs_flag),
    .run_on = run_population,
};
