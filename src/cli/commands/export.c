#include <stdlib.h>

#include "base/file.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "export/export.h"

static const char *const languages[] = {"json", "js", "c", NULL};
static void (*const writers[])(const Design *, Buffer *) = {export_json, export_javascript,
                                                            export_c};

static const Flag to_flag = {"to", "LANGUAGE", .help = "what to write", .choices = languages};
static const Flag file_flag = {"output", "FILE",
                               .help = "write to FILE, and not to standard output"};

static int run_export(const Arguments *arguments)
{
    if (!flag_given(arguments, &to_flag))
        return usage_error("export needs --to json, --to js or --to c");
    Draft draft;
    if (!open_design(&draft, arguments->operands[0], WANT_GAME, arguments))
        return EXIT_BAD_INPUT;
    const char *path = flag_text(arguments, &file_flag);
    Problems problems = {0};
    if (path && draft.source.path && file_is_same(path, draft.source.path))
        problems_error(&problems, (Place){path, 0},
                       "--output would write over the design; name another file, such as ramp.%s",
                       languages[(int)flag_number(arguments, &to_flag, 0)]);
    int status = EXIT_BAD_INPUT;
    if (problems_report(&problems)) {
        Buffer text = {0};
        problems_print(&draft.now.warnings, stderr);
        writers[(int)flag_number(arguments, &to_flag, 0)](draft.now.design, &text);
        if (!path)
            fputs(buffer_text(&text), stdout);
        status = path ? write_file(path, &text) : EXIT_SUCCESS;
        buffer_free(&text);
    }
    draft_free(&draft);
    return status;
}

const Command export_command = {
    .name = "export",
    .operands = "DESIGN",
    .summary = "write the rule and the ladder for your own engine",
    .page = "export.md",
    .group = GROUP_DESIGN,
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = FLAGS(DESIGN_FLAGS, &to_flag, &file_flag),
    .run = run_export,
};
