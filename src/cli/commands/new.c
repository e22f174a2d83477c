#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"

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
    if (text_ends_with(stem, ".ini") || text_ends_with(stem, ".lua"))
        *strrchr(stem, '.') = '\0';
    Problems problems = {0};
    create_game(stem, &problems);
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
