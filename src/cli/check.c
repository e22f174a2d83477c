#include <stdlib.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"

int command_check(const Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        Draft draft;
        if (!open_design(&draft, arguments->operands[i], WANT_ANY, arguments)) {
            status = EXIT_BAD_INPUT;
            continue;
        }
        int warnings = draft.now.warnings.count;
        problems_print(&draft.now.warnings, stderr);
        if (warnings > 0 && flag_given(arguments, FLAG_STRICT))
            status = EXIT_BAD_INPUT;
        Buffer verdict = {0};
        buffer_add_printable(&verdict, draft.source.label);
        if (warnings > 0)
            buffer_printf(&verdict, ": valid, with %d warning%s\n", warnings, plural(warnings));
        else
            buffer_add(&verdict, ": ok\n");
        print_text(arguments, &verdict);
        draft_free(&draft);
    }
    return status;
}
