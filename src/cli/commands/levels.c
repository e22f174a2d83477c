#include "cli/command.h"
#include "design/ladder.h"

static int run_levels(const Arguments *arguments)
{
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    Rows rows = {0};
    Chart chart = {0};
    ladder_rows(draft.now.design, &rows);
    ladder_chart(draft.now.design, NULL, &chart);
    draft_free(&draft);
    return deliver(arguments, &rows, &chart, false);
}

const Command levels_command = {
    .name = "levels",
    .operands = "DESIGN",
    .summary = "a row for each level",
    .page = "designs.md#levels",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, CHART_FLAGS),
    .run = run_levels,
};
