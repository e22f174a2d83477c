#include <stdlib.h>

#include "base/clock.h"
#include "class/board.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "cli/screen.h"

/* Each --set goes to the designs that it is meant for, or, to fail there, to the first. */
static Edits sets_for(const Edits *sets, const Draft *drafts, int count, int index)
{
    Edits chosen = {0};
    for (int i = 0; i < sets->count; i++) {
        bool concerns_any = false;
        for (int other = 0; other < count; other++)
            concerns_any |= edit_concerns(&sets->items[i], &drafts[other].file);
        if (concerns_any ? edit_concerns(&sets->items[i], &drafts[index].file) : index == 0)
            edits_add(&chosen, sets->items[i]);
    }
    return chosen;
}

static bool open_tabs(App *app, const Arguments *arguments, Problems *problems)
{
    const char *const *names =
        arguments->operand_count ? (const char *const *)arguments->operands : main_design_names;
    Draft drafts[MOST_TABS];
    bool readable = true;
    int count = 0;
    for (; arguments->operand_count ? count < arguments->operand_count : names[count] != NULL;
         count++)
        readable &= draft_read(&drafts[count], names[count], app->user.name, problems);
    for (int i = 0; readable && i < count; i++) {
        Edits sets = sets_for(&arguments->sets, drafts, count, i);
        readable = draft_resolve(&drafts[i], &sets, problems);
        edits_free(&sets);
    }
    for (int i = 0; i < count; i++) {
        if (readable)
            tab_open(&app->tabs[app->tab_count++], drafts[i], &app->user);
        else
            draft_free(&drafts[i]);
    }
    return readable;
}

/* Returns the exit status. A design may lack the bot, as when "me" has not played its game. */
static int start_bots(App *app, const Arguments *arguments)
{
    const char *word = flag_text(arguments, &bot_flag);
    int status = EXIT_SUCCESS;
    bool started = false;
    for (Tab *tab = app->tabs; word && tab < app->tabs + app->tab_count; tab++) {
        BotKind bot;
        if (!tab_design(tab) || (status == EXIT_BAD_USAGE && !bot_word_is_known(&tab->draft, word)))
            continue;
        if (!choose_bot(&tab->draft, word, arguments, &bot)) {
            status = bot_word_is_known(&tab->draft, word) ? EXIT_BAD_INPUT : EXIT_BAD_USAGE;
            tab_say(tab, INK_YELLOW, "There is no bot \"%s\" for this game, so it is yours to play",
                    word);
            continue;
        }
        tab_new_game(tab);
        play_hand_to(&tab->play, bot, clock_seconds());
        started = true;
    }
    return started ? EXIT_SUCCESS : status;
}

static int run_play(const Arguments *arguments)
{
    Display display = {0};
    const char *board = board_folder(arguments);
    if (board && !board_check(board, &display.problems))
        return display_close(&display);

    /* The name decides which designs open, so it comes first. */
    App *app = app_new(&display, arguments,
                       flag_given(arguments, &ask_name_flag) ? &(NameRequest){0} : NULL);
    if (!app)
        return display_close(&display);
    app->user.board = board;
    int status =
        open_tabs(app, arguments, &display.problems) ? start_bots(app, arguments) : EXIT_BAD_INPUT;
    if (status != EXIT_SUCCESS)
        app_close_tabs(app);
    int screen_status = app_run(app, &display, arguments);
    return status != EXIT_SUCCESS ? status : screen_status;
}

const Command play_command = {
    .name = "play",
    .operands = "[DESIGN...]",
    .summary = "play, one tab a design",
    .page = "playing.md",
    .group = GROUP_PLAY,
    .most_operands = MOST_TABS,
    .flags = FLAGS(SCREEN_FLAGS, &set_flag, &bot_flag, &ask_name_flag, &board_flag),
    .run = run_play,
};
