#include "base/clock.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/screen.h"
#include "scores/board.h"
#include "ui/ask_name.h"

static const Flag ask_name_flag = {"ask-name", .help = "ask for the player's name first"};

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

static void start_bots(App *app, int bot)
{
    for (Tab *tab = app->tabs; tab < app->tabs + app->tab_count; tab++)
        if (tab_design(tab))
            play_hand_to(&tab->play, tab_design(tab), bot, clock_seconds());
}

static int run_play(const Arguments *arguments)
{
    App *app = app_from_arguments(arguments);
    Problems problems = {0};
    app->user.board = board_folder(arguments);
    bool asks = flag_given(arguments, &ask_name_flag) && !app->user.name;
    /* The name decides which designs open, so where it is asked for, the terminal comes first. */
    if ((app->user.board && !board_check(app->user.board, &problems)) ||
        (!asks && !open_tabs(app, arguments, &problems)))
        return app_finish(app, NULL, &problems);

    Terminal *terminal = open_terminal(arguments);
    char name[PLAYER_NAME_SIZE];
    if (terminal && asks && ask_name(terminal, name, sizeof name)) {
        app_set_name(app, name);
        open_tabs(app, arguments, &problems);
    }
    if (terminal && app->tab_count > 0) {
        if (flag_given(arguments, &bot_flag))
            start_bots(app, (int)flag_number(arguments, &bot_flag, 0));
        app_run(app, terminal);
    }
    return app_finish(app, terminal, &problems);
}

const Command play_command = {
    .name = "play",
    .operands = "[DESIGN...]",
    .summary = "play, one tab a design",
    .group = GROUP_PLAY,
    .most_operands = MOST_TABS,
    .flags = FLAGS(SCREEN_FLAGS, &set_flag, &bot_flag, &ask_name_flag, &board_flag),
    .run = run_play,
};
