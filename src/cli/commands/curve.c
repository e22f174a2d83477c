#include "cli/command.h"

static int run_curve(Draft *draft, const Arguments *arguments)
{
    problems_print(&draft->now.warnings, stderr);
    Rows rows = {0};
    Chart chart = {0};
    progression_rows(draft->now.progression, &rows);
    progression_chart(draft->now.progression, &chart);
    return deliver(arguments, &rows, &chart, true);
}

const Command curve_command = {
    .name = "curve",
    .operands = "[DESIGN]",
    .summary = "a progression's table",
    .page = "curves.md#progressions",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS),
    .run_on = run_curve,
    .wants = WANT_PROGRESSION,
};
