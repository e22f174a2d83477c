/* A round on real terminals, with students of several accounts. */
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/driver.h"

/* The first has an account of their own, when the test can switch to one. */
enum { STUDENTS = 2, SPARE_ID = 61000 };

/* Nothing can be caught, so a game is over within a second. */
static const char quick_design[] = "[game]\nmode = stars\ngap = 2\nlives = 2\n"
                                   "[stars]\ngravity = 20\nbasket_width = 1\n";

/* One star falls, for minutes. */
static const char slow_design[] =
    "[game]\nmode = stars\ngap = 600\nseconds = 30\n[stars]\ngravity = 0.01\n";

static Session *start_student(Fixture *fixture, const char *program, const char *name, bool apart)
{
    char user[32];
    char group[32];
    TEXT_SET(user, "--reuid=%d", SPARE_ID);
    TEXT_SET(group, "--regid=%d", SPARE_ID);
    const char *home = scratch_path(fixture->home, name);
    assert_int_equal(mkdir(home, 0700), 0);
    assert_true(!apart || chown(home, SPARE_ID, SPARE_ID) == 0);
    const char *const *argv = WORDS("setpriv", user, group, "--clear-groups", program, "join",
                                    scratch_path(fixture->home, "board"), "--name", name);
    return session_start((SessionOptions){.argv = apart ? argv : argv + 4, .home = home});
}

/* Other accounts may have no way into the build folder. */
static const char *shared_program(Fixture *fixture)
{
    const char *path = scratch_path(fixture->home, "program");
    Buffer bytes = {0};
    Problems problems = {0};
    assert_true(file_read(program_path(), 1000, &bytes, &problems) &&
                file_replace(path, &bytes, &problems));
    buffer_free(&bytes);
    assert_int_equal(chmod(path, 0755), 0);
    assert_int_equal(chmod(scratch_folder(fixture->home), 0755), 0);
    return path;
}

static void a_class_plays_a_round_with_a_prediction(void **state)
{
    Fixture *fixture = *state;
    const char *board = scratch_path(fixture->home, "board");
    const char *program = shared_program(fixture);
    Session *teacher = launch(
        fixture, WORDS("teach", board, scratch_write(fixture->home, "quick.ini", quick_design)));
    see(teacher, "ramplab join");
    Session *students[] = {start_student(fixture, program, "Ada", geteuid() == 0),
                           start_student(fixture, program, "Bo", false)};
    type(teacher, "t19" ENTER "p");
    for (int i = 0; i < STUDENTS; i++) {
        see(students[i], "Your guess");
        type(students[i], i == 0 ? "1" ENTER : "9");
    }
    see(teacher, "2 guessed");

    /* A screen that is started again goes on from the round's design. */
    press(teacher, "q");
    assert_int_equal(session_wait_exit(teacher), 0);
    teacher = launch(fixture, WORDS("teach", board));
    see(teacher, "2 guessed");
    press(teacher, " ");
    see(teacher, "Students play 3 games each");
    for (int i = 0; i < STUDENTS; i++) {
        see(students[i], "game 1 of 3");
        leave_opening_card(students[i]);
        see(students[i], "Game over");
        session_send(students[i], CONTROL_C);
        assert_int_equal(session_wait_exit(students[i]), 0);
        session_free(students[i]);
    }
    see(teacher, "2 games");
    press(teacher, "r");
    see(teacher, "median of 2 guesses");
    see(teacher, "1 Ada, 1 s");

    Session *live = launch(fixture, WORDS("scores", "--board", board, "--watch"));
    see(live, " 1 Ada");
    press(live, "q");
    assert_int_equal(session_wait_exit(live), 0);
    assert_terminal_restored(live);
}

static void a_game_outlives_a_lost_link_and_a_kill(void **state)
{
    Fixture *fixture = *state;
    const char *board = scratch_path(fixture->home, "board");
    const char *design = scratch_write(fixture->home, "slow.ini", slow_design);
    assert_int_equal(session_wait_exit(launch(fixture, WORDS("teach", board, "--start", design))),
                     0);
    const int signals[] = {SIGKILL, SIGHUP, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Session *student = launch(fixture, WORDS("join", board, "--name", "Ada"));
        see(student, "game 1 of 3");
        assert_true(
            session_wait_text(student, i == 0 ? "How to play" : "It goes on where you left it"));
        press(student, " ");
        if (i == 0)
            see_no(student, "0:30");
        session_signal(student, signals[i]);
        session_wait_exit(student);
    }
}

static void a_second_student_on_an_account_is_asked_for_a_name(void **state)
{
    Fixture *fixture = *state;
    const char *board = scratch_path(fixture->home, "board");
    Session *teacher = launch(fixture, WORDS("teach", board));
    see(teacher, "0 here");
    see(launch(fixture, WORDS("join", board)), "You have joined");
    see(teacher, "1 here");
    Session *second = launch(fixture, WORDS("join", board));
    see(second, "Your name:");
    type(second, "Sam" ENTER);
    see(teacher, "2 here");

    Session *third = launch(fixture, WORDS("join", board, "--ask-name"));
    see(third, "Your name:");
    type(third, "sam" ENTER);
    see(third, "sam is here already");
    press(third, "n");
    see(third, "Your name:");
    type(third, "Sam B" ENTER);
    see(teacher, "3 here");

    Session *alone = launch(fixture, WORDS("stars", "--ask-name"));
    see(alone, "Your name:");
    type(alone, "Kim" ENTER);
    see(alone, "─ Kim ─");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(a_class_plays_a_round_with_a_prediction),
        TEST(a_game_outlives_a_lost_link_and_a_kill),
        TEST(a_second_student_on_an_account_is_asked_for_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
