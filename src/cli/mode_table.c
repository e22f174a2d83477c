#include "cli/command.h"

#include <string.h>

#include "cli/lab.h"
#include "modes/list.h"

static bool has_table(const Mode *mode, const char *command)
{
    return mode->table && strcmp(mode->table->command, command) == 0;
}

int print_mode_table(const Draft *draft, const Arguments *arguments, const char *command,
                     ModeTableRequest request)
{
    const Design *design = draft->now.design;
    problems_print(&draft->now.warnings, stderr);
    Problems problems = {0};
    Rows rows = {0};
    Chart chart = {0};
    ProgressLine progress;
    request.problems = &problems;
    request.report = progress_line_report;
    request.listener = &progress;
    progress_line_start(&progress, "Counting", NULL);
    bool filled = has_table(design->mode, command) &&
                  design->mode->table->fill(design, request, &rows, &chart);
    progress_line_finish(&progress);
    for (const Mode *const *mode = modes; *mode; mode++)
        if (has_table(*mode, command) && *mode != design->mode)
            problems_error(&problems, (Place){draft->source.label, 0},
                           "this design has %s = %s; %s needs one with mode = %s",
                           design->mode->script_hash ? "script" : "mode",
                           design->mode->script_hash ? design->game.script : design->mode->name,
                           command, (*mode)->name);
    if (!problems_report(&problems))
        return EXIT_BAD_INPUT;
    return filled ? deliver(arguments, &rows, &chart, true) : EXIT_INTERRUPTED;
}
