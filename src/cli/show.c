#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"

int command_show(const Arguments *arguments)
{
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_ANY, arguments))
        return EXIT_BAD_INPUT;
    int status = deliver_document(arguments, &draft.now.document);
    draft_free(&draft);
    return status;
}
