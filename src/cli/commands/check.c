#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "lab/script_check.h"
#include "lab/walls.h"

static const Flag strict_flag = {"strict", .help = "fail on warnings too"};

static int run_check(const Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        Draft draft;
        if (!open_design(&draft, arguments->operands[i], WANT_ANY, arguments)) {
            status = EXIT_BAD_INPUT;
            continue;
        }
        const Design *design = draft.now.design;
        if (design && !check_script(design, &draft.now.warnings)) {
            problems_print(&draft.now.warnings, stderr);
            draft_free(&draft);
            status = EXIT_BAD_INPUT;
            continue;
        }
        bool has_bots = design && design->mode->bot->measures;
        int untried = has_bots ? warn_of_walls(&draft.now, &draft.now.warnings) : 0;
        int warnings = draft.now.warnings.count - draft.now.warnings.notes;
        problems_print(&draft.now.warnings, stderr);
        if (warnings > 0 && flag_given(arguments, &strict_flag))
            status = EXIT_BAD_INPUT;
        Buffer verdict = {0};
        buffer_add_printable(&verdict, draft.source.label);
        if (warnings > 0)
            buffer_printf(&verdict, ": valid, with %d warning%s", warnings, plural(warnings));
        else
            buffer_add(&verdict, ": ok");
        if (untried > 0)
            buffer_printf(&verdict, "; the bots had no time for its %d smallest step%s", untried,
                          plural(untried));
        buffer_add(&verdict, "\n");
        print_text(arguments, &verdict);
        draft_free(&draft);
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "DESIGN...",
    .summary = "list errors and warnings, and let bots look for walls",
    .page = "designs.md#check",
    .group = GROUP_DESIGN,
    .most_operands = INT_MAX,
    .flags = FLAGS(DESIGN_FLAGS, &strict_flag),
    .run = run_check,
};
