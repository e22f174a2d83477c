#include "support/class_screens.h"

#include "base/text.h"
#include "class/teacher.h"
#include "support/pupils.h"
#include "ui/class/board.h"
#include "ui/class/join.h"
#include "ui/class/lesson.h"

static void open_design(App *app, const char *design)
{
    Draft draft;
    assert_true(draft_open(&draft, design, NULL, &(Edits){0}, &(Problems){0}));
    tab_open(&app->tabs[app->tab_count++], draft, &app->user);
}

static void end_lesson(TestScreen *screen)
{
    lesson_free(screen->app.lesson);
}

TestScreen *teacher_screen(const char *design)
{
    TestScreen *screen = screen_begin();
    Lesson *lesson = screen->app.lesson = screen->model = memory_new(1, sizeof *lesson);
    *lesson = (Lesson){.board = {"board", .parts = BOARD_EVERYTHING}, .seed = 1, .jobs = 1};
    screen->leave = end_lesson;
    open_design(&screen->app, design);
    screen_tab(screen)->plans_round = true;
    assert_true(teacher_take_board(&lesson->board, &(Problems){0}));
    lesson_follow_board(lesson, BOARD_EVERYTHING);
    return screen_show(screen, SCREEN_PLAY, &screen->app);
}

static void leave_class(TestScreen *screen)
{
    Problems unsent = {0};
    student_leave(screen->app.user.student, &unsent);
    problems_free(&unsent);
}

TestScreen *student_screen(const char *name)
{
    TestScreen *screen = screen_begin();
    User *user = &screen->app.user;
    Join *join = screen->app.join = screen->model = memory_new(1, sizeof *join);
    *user = (User){.name = user->player, .student = &join->student};
    TEXT_SET(user->player, "%s", name);
    bests_read(&user->bests, name, &user->failures);
    pupil_join(&join->student, "board", name);
    screen->leave = leave_class;
    open_design(&screen->app, "stars");
    return screen_show(screen, SCREEN_PLAY, &screen->app);
}

static void forget_notes(TestScreen *screen)
{
    problems_free(&((BoardRequest *)screen->model)->notes);
}

TestScreen *live_board_screen(ScoreFilter filter)
{
    TestScreen *screen = screen_begin();
    screen->model = memory_copy(&(BoardRequest){"board", filter, .jobs = 1}, sizeof(BoardRequest));
    screen->leave = forget_notes;
    return screen_show(screen, SCREEN_BOARD, screen->model);
}
