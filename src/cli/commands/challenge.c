#include <stdlib.h>

#include "cli/command.h"
#include "cli/lab.h"
#include "cli/screen.h"
#include "ui/challenge/challenge.h"
#include "ui/library/shelf.h"

static void add_row(Rows *rows, const char *argument, const Arguments *arguments,
                    Problems *problems)
{
    Challenge *challenge = challenge_open(argument, problems);
    if (!challenge)
        return;
    rows_text(rows, challenge->original.source.name);
    rows_text(rows, challenge->original.now.design->game.title);
    add_yes_or_no(rows, arguments, solved_before(flag_text(arguments, &name_flag), challenge->id));
    challenge_free(challenge);
}

static int print_list(const Arguments *arguments)
{
    Rows rows = {0};
    Problems problems = {0};
    rows_columns(&rows, "name title solved");
    if (arguments->operand_count > 0)
        add_row(&rows, arguments->operands[0], arguments, &problems);
    char *name;
    for (int i = 0; arguments->operand_count == 0 && (name = challenge_name(i)); i++) {
        add_row(&rows, name, arguments, &problems);
        free(name);
    }
    bool sound = problems_report(&problems);
    if (sound)
        print_rows(arguments, &rows);
    rows_free(&rows);
    return sound ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int run_challenge(const Arguments *arguments)
{
    if (flag_given(arguments, &format_flag))
        return print_list(arguments);
    Display display = {0};
    App *app = app_new(&display, arguments, NULL);
    app->opens_library_at = arguments->operand_count ? NULL : &shelves[SHELF_CHALLENGES];
    if (challenge_open_tab(app->tabs, arguments->operand_count ? arguments->operands[0] : "1",
                           &app->user, &display.problems))
        app->tab_count = 1;
    return app_run(app, &display, arguments);
}

const Command challenge_command = {
    .name = "challenge",
    .operands = "[NAME or FILE]",
    .summary = "solve a design puzzle",
    .page = "challenges.md",
    .group = GROUP_PLAY,
    .flags = FLAGS(SCREEN_FLAGS, &format_flag),
    .run = run_challenge,
};
