#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "design/shipped.h"

enum { LONGEST_NAME = 60 };

static const char placeholder[] = "NAME";
static const char *const suffixes[] = {".lua", ".ini"};

/* The name goes into a file's name, an INI value and a Lua comment, with no quotes in any. */
static bool is_fit_name(const char *name)
{
    size_t length = strlen(name);
    bool is_fit = length > 0 && length <= LONGEST_NAME && !strchr("-. ", *name) &&
                  name[length - 1] != ' ' && !strpbrk(name, ";#\"'[]=\\") &&
                  text_is_valid(name, length);
    while (is_fit && *name) {
        uint32_t glyph = text_next(&name);
        is_fit = glyph == text_printable(glyph);
    }
    return is_fit;
}

static bool create(const char *stem, const char *suffix, Problems *problems)
{
    const ShippedFile *file = shipped_files;
    while (strcmp(file->path, sentence("new/game%s", suffix).text) != 0)
        file++;
    Buffer text = {0};
    const char *rest = (const char *)file->text;
    for (const char *mark; (mark = strstr(rest, placeholder)); rest = mark + strlen(placeholder))
        buffer_printf(&text, "%.*s%s", (int)(mark - rest), rest, path_name(stem));
    buffer_add(&text, rest);
    char *path = format_new("%s%s", stem, suffix);
    bool made = file_create(path, &text, FILE_USUAL);
    if (!made && errno == EEXIST)
        problems_error(problems, (Place){path, 0},
                       "this file is there already, so nothing was written; choose another name");
    else if (!made)
        file_report_errno(path, "write", problems);
    free(path);
    buffer_free(&text);
    return made;
}

static void say_what_is_next(const char *stem, const Arguments *arguments)
{
    static const char *const steps[][2] = {
        {"play", "play it; it follows each save of either file"},
        {"check", "look for mistakes"},
        {"sim", "let bots play it"},
    };
    char *design = format_new("%s.ini", stem);
    Buffer text = {0};
    buffer_printf(&text, "Wrote %s.lua, the game, and %s, its design.\n\n", stem, design);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        buffer_printf(&text, "  ramplab %s ", steps[i][0]);
        buffer_add_shell_word(&text, design);
        buffer_printf(&text, "%*s# %s\n", 8 - (int)strlen(steps[i][0]), "", steps[i][1]);
    }
    print_text(arguments, &text);
    free(design);
}

static int run_new(const Arguments *arguments)
{
    char *stem = memory_string(arguments->operands[0]);
    for (int i = 0; i < COUNT_OF(suffixes); i++)
        if (text_ends_with(stem, suffixes[i]))
            stem[strlen(stem) - strlen(suffixes[i])] = '\0';
    Problems problems = {0};
    if (!is_fit_name(path_name(stem))) {
        problems_error(&problems, (Place){arguments->operands[0], 0},
                       "this cannot name a game; use up to %d letters, digits, \"-\" and \"_\"",
                       LONGEST_NAME);
    } else if (create(stem, suffixes[0], &problems) && !create(stem, suffixes[1], &problems)) {
        char *script = format_new("%s%s", stem, suffixes[0]);
        unlink(script);
        free(script);
    }
    bool made = problems_report(&problems);
    if (made)
        say_what_is_next(stem, arguments);
    free(stem);
    return made ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command new_command = {
    .name = "new",
    .operands = "NAME",
    .summary = "start a game of your own: write NAME.lua and NAME.ini",
    .page = "own-game.md",
    .group = GROUP_DESIGN,
    .flags = FLAGS(NULL),
    .run = run_new,
};
