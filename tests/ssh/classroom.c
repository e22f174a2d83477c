/* The manual's design line for a shared account, given to a real sshd. */
#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

#include "support/command.h"
#include "support/remote.h"

enum { SKIPPED = 77 };

static const char *program;
static Remote *remote;

/* With this account, this program and this board, and with its files kept in the test's folder. */
static const char *design_line_for(const char *board)
{
    const char *start = strstr(read_text(source_path("doc/classroom.md")), "Match User class");
    assert_non_null(start);
    const char *home = scratch_folder(remote->scratch);
    const char *design_line = TEXT("%.*s", (int)strcspn(start, "`"), start);
    design_line = replaced(design_line, "User class", TEXT("User %s", getpwuid(getuid())->pw_name));
    design_line = replaced(design_line, "/srv/ramplab", board);
    design_line = replaced(design_line, "/usr/local/bin/ramplab", TEXT("'%s'", program));
    return replaced(design_line, "SetEnv",
                    TEXT("SetEnv HOME=%s XDG_CONFIG_HOME=%s XDG_STATE_HOME=%s", home, home, home));
}

static bool is_over(Session *session, const void *unused)
{
    (void)unused;
    if (session_shows(session, "Paused"))
        session_send(session, " ");
    return session_shows(session, "Game over");
}

static void a_student_joins_by_logging_in(void **state)
{
    (void)state;
    const char *board = scratch_path(remote->scratch, "board");
    output_of(TEXT("teach %s --start my.ini --set game.seconds=1", board));
    remote_log_in(remote, design_line_for(board), "echo this command is ignored");
    Session *student = remote->session;
    assert_true(session_wait_text(student, "Your name:"));
    session_send(student, "Al\r");
    assert_true(session_wait_text(student, "Round 1: my"));
    session_send(student, " ");
    assert_true(session_wait(student, is_over, NULL));
    session_send(student, "\003");
    assert_int_equal(session_wait_exit(student), 0);
    const char *csv = output_of(TEXT("scores --board %s --round 1 --format csv", board));
    assert_string_equal(cell(csv, 0, "player"), "Al");
}

TEST_MAIN()
{
    const char *obstacle = remote_obstacle();
    if (obstacle) {
        printf("The OpenSSH tests are skipped: %s.\n", obstacle);
        return SKIPPED;
    }
    program = program_path();
    remote = remote_new();
    const struct CMUnitTest tests[] = {COMMAND_TEST(a_student_joins_by_logging_in)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remote_free(remote);
    return failures != 0;
}
