#include <ctype.h>

#include "base/text.h"
#include "cli/command.h"
#include "export/export.h"

typedef enum { TO_JSON, TO_JAVASCRIPT, TO_C } Language;

static const char *const languages[] = {"json", "js", "c", NULL};

static const Flag to_flag = {"to", "LANGUAGE", .help = "what to write", .choices = languages};
static const Flag file_flag = {"output", "FILE",
                               .help = "write to FILE, and not to standard output",
                               .writes = &(const OutputKind){"an export", .marks = {EXPORT_MARKS}}};
static const Flag prefix_flag = {"prefix", "NAME",
                                 .help = "start every public name in C with NAME (ramp)"};

/* A "_" comes after it anyway, so "enemy_" is "enemy". Returns false for what is no name in C. */
static bool read_prefix(const char *typed, char *prefix)
{
    size_t length = 0;
    while (isascii(typed[length]) && (isalnum(typed[length]) || typed[length] == '_'))
        length++;
    if (typed[length] || length > LONGEST_PREFIX || !isalpha((unsigned char)*typed))
        return false;
    while (typed[length - 1] == '_')
        length--;
    text_copy(prefix, length + 1, typed);
    return true;
}

static int run_export(Draft *draft, const Arguments *arguments)
{
    if (!flag_given(arguments, &to_flag))
        return usage_error("export needs --to json, --to js or --to c");
    Language language = (Language)flag_number(arguments, &to_flag, 0);
    char prefix[LONGEST_PREFIX + 1] = "ramp";
    const char *typed = flag_text(arguments, &prefix_flag);
    if (typed && language != TO_C)
        return usage_error("only C has names that could clash; leave --prefix out, or use --to c");
    if (typed && !read_prefix(typed, prefix))
        return usage_error("--prefix %s is no name in C; use up to %d letters, digits and \"_\", "
                           "starting with a letter",
                           excerpt(typed).text, LONGEST_PREFIX);
    const Design *design = draft->now.design;
    if (export_standstill(design))
        problems_note(&draft->now.warnings, (Place){draft->source.label, 0},
                      "this ramp never moves, as %s; what makes the game harder is in the export's "
                      "settings, for your own game to apply",
                      export_standstill(design));
    problems_print(&draft->now.warnings, stderr);
    Buffer text = {0};
    if (language == TO_C)
        export_c(design, prefix, &text);
    else
        (language == TO_JSON ? export_json : export_javascript)(design, &text);
    return deliver_bytes(flag_text(arguments, &file_flag), &text);
}

const Command export_command = {
    .name = "export",
    .operands = "DESIGN",
    .summary = "write the ramp and its settings for your own engine",
    .page = "export.md",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, &to_flag, &file_flag, &prefix_flag),
    .run_on = run_export,
};
