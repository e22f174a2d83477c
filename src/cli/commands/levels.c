#include "cli/command.h"
#include "design/ladder.h"

static int run_levels(Draft *draft, const Arguments *arguments)
{
    Rows rows = {0};
    Chart chart = {0};
    ladder_rows(draft->now.design, &rows);
    ladder_chart(draft->now.design, NULL, &chart);
    return deliver(arguments, &rows, &chart, false);
}

const Command levels_command = {
    .name = "levels",
    .operands = "DESIGN",
    .summary = "a row for each level",
    .page = "designs.md#levels",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS),
    .run_on = run_levels,
};
