#include <ctype.h>

#include "base/text.h"
#include "cli/command.h"
#include "export/export.h"

static const Flag to_flag = {"to", "LANGUAGE",
                             .help = "what to write, unless the ending of --output says it",
                             .choices = language_names};
static const Flag file_flag = {"output", "FILE",
                               .help = "write to FILE, and not to standard output",
                               .writes = &(const OutputKind){"an export", .marks = {EXPORT_MARKS}}};
static const Flag prefix_flag = {"prefix", "NAME",
                                 .help = "start each public name in C with NAME; the class in C#"};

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

static void print_warnings(Draft *draft, Language language, const char *path)
{
    Problems *warnings = &draft->now.warnings;
    Language named = path ? language_of_file(path) : TO_COUNT;
    if (named != TO_COUNT && named != language)
        problems_warn(warnings, (Place){path, 0},
                      "this file gets %s, as --to says, though its ending is that of %s; for %s, "
                      "leave --to out",
                      language_names[language], language_names[named], language_names[named]);
    if (draft->now.design && export_standstill(draft->now.design))
        problems_note(warnings, (Place){draft->source.label, 0},
                      "this ramp never moves, as %s; what makes the game harder is in the export's "
                      "settings, for your own game to apply",
                      export_standstill(draft->now.design));
    problems_print(warnings, stderr);
}

static int run_export(Draft *draft, const Arguments *arguments)
{
    const char *path = flag_text(arguments, &file_flag);
    Language language =
        (Language)flag_number(arguments, &to_flag, path ? language_of_file(path) : TO_COUNT);
    if (language == TO_COUNT)
        return usage_error("export needs --to %s, or an --output that ends in .json, .js, .c, "
                           ".lua, .gd or .cs",
                           names_as_choices(language_names).text);
    char prefix[LONGEST_PREFIX + 1];
    TEXT_SET(prefix, "%s", draft->now.design ? "ramp" : "progression");
    const char *typed = flag_text(arguments, &prefix_flag);
    if (typed && language != TO_C && language != TO_CSHARP)
        return usage_error("only C and C# have names that could clash; leave --prefix out");
    if (typed && !read_prefix(typed, prefix))
        return usage_error("--prefix %s is no name in %s; use up to %d letters, digits and \"_\", "
                           "starting with a letter",
                           excerpt(typed).text, language == TO_C ? "C" : "C#", LONGEST_PREFIX);
    if (language == TO_CSHARP && prefix_is_taken_in_csharp(prefix))
        return usage_error("--prefix %s is a name that the class uses itself; choose another, such "
                           "as %sRamp",
                           prefix, prefix);
    print_warnings(draft, language, path);
    Buffer text = {0};
    if (draft->now.design)
        export_ramp(draft->now.design, &draft->now.document, language, prefix, &text);
    else
        export_progression(draft->now.progression, language, prefix, &text);
    return deliver_bytes(path, &text);
}

const Command export_command = {
    .name = "export",
    .operands = "DESIGN",
    .summary = "write a ramp or a progression for your own engine",
    .page = "export.md",
    .group = GROUP_DESIGN,
    .flags = FLAGS(DESIGN_FLAGS, &to_flag, &file_flag, &prefix_flag),
    .run_on = run_export,
    .wants = WANT_ANY,
};
