#include "cli/command.h"

static int run_curve(const Arguments *arguments)
{
    Draft draft;
    if (!open_design(&draft, arguments->operand_count ? arguments->operands[0] : "progression",
                     WANT_PROGRESSION, arguments))
        return EXIT_BAD_INPUT;
    problems_print(&draft.now.warnings, stderr);
    Rows rows = {0};
    Chart chart = {0};
    progression_rows(draft.now.progression, &rows);
    progression_chart(draft.now.progression, &chart);
    draft_free(&draft);
    return deliver(arguments, &rows, &chart, true);
}

const Command curve_command = {
    .name = "curve",
    .operands = "[DESIGN]",
    .summary = "a progression's table",
    .page = "curves.md#progressions",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS),
    .run = run_curve,
};
