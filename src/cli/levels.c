#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "design/ladder.h"

int command_levels(const Arguments *arguments)
{
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    Rows rows = {0};
    Chart chart = {0};
    ladder_rows(draft.now.design, &rows);
    ladder_chart(draft.now.design, &chart);
    draft_free(&draft);
    return deliver(arguments, &rows, &chart, false);
}
