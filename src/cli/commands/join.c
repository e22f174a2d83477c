#include <stdlib.h>

#include "cli/command.h"
#include "cli/screen.h"
#include "host/room.h"
#include "recording/player_name.h"
#include "ui/class/join.h"

/* On a shared account, everyone after the first is asked, or they would all be one student. */
static App *meet_student(Display *display, const Arguments *arguments, Board *board)
{
    char account[PLAYER_NAME_SIZE];
    account_name(account, sizeof account);
    bool asks = flag_given(arguments, &ask_name_flag) || student_is_here(board, account);
    return app_new(display, arguments, asks ? &(NameRequest){.board = board} : NULL);
}

static int run_join(const Arguments *arguments)
{
    Display display = {0};
    const char *folder =
        arguments->operand_count ? arguments->operands[0] : board_folder(arguments);
    if (!folder)
        return usage_error("join needs the board's folder, which the teacher's screen shows");
    Board board = {folder, .parts = BOARD_EVERYTHING};
    App *app = board_check(folder, &display.problems) && board_load(&board, &display.problems)
                   ? meet_student(&display, arguments, &board)
                   : NULL;
    if (!app) {
        board_free(&board);
        return display_close(&display);
    }
    Join join = {.own_code = getenv(OWN_CODE_VARIABLE)};
    student_join(&join.student, board, app->user.player, app->user.name);
    app->join = &join;
    app->user.student = &join.student;
    Draft draft;
    if (join_open_game(&draft, 0, &app->user, &display.problems))
        tab_open(&app->tabs[app->tab_count++], draft, &app->user);
    int status = app_run(app, &display, arguments);

    Problems unsent = {0};
    student_leave(&join.student, &unsent);
    problems_report(&unsent);
    return status;
}

const Command join_command = {
    .name = "join",
    .operands = "[BOARD]",
    .summary = "a student's screen: play the class's rounds",
    .page = "classroom.md#a-students-screen",
    .group = GROUP_TEACH,
    .flags = FLAGS(&name_flag, &ask_name_flag, &board_flag, &jobs_flag, &offset_flag, &budget_flag),
    .run = run_join,
};
