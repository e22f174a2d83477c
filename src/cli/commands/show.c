#include "cli/command.h"

static int run_show(const Arguments *arguments)
{
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_ANY, arguments))
        return EXIT_BAD_INPUT;
    int status = deliver_document(arguments, &draft.now.document);
    draft_free(&draft);
    return status;
}

const Command show_command = {
    .name = "show",
    .operands = "DESIGN",
    .summary = "print a design's file, to start your own",
    .page = "files.md#show",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, &output_flag),
    .run = run_show,
};
