#include "cli/command.h"

static int run_show(Draft *draft, const Arguments *arguments)
{
    return deliver_document(arguments, &draft->now.document);
}

const Command show_command = {
    .name = "show",
    .operands = "DESIGN",
    .summary = "print a design's file, to start your own",
    .page = "files.md#show",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, &output_flag),
    .run_on = run_show,
    .wants = WANT_ANY,
};
