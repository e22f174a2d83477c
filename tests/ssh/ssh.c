/* The real program behind the real OpenSSH, on links that are slow, stall and break. */
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "class/board.h"
#include "support/assertions.h"
#include "support/driver.h"
#include "support/pupils.h"
#include "support/remote.h"
#include "support/scratch.h"

enum { SKIPPED = 77, PATIENCE_SECONDS = 30 };

/* It scores with no keys, never ends, and changes far more cells than a slow link can carry. */
static const char busy_design[] = "[game]\nmode = dodger\nfps = 30\ngap = 3\nlives = 0\n"
                                  "[difficulty]\nrule = fixed\n"
                                  "[dodger]\nmin_speed = 8\nmax_speed = 12\n";

static int set_up(void **state)
{
    Remote *remote = *state = remote_new();
    scratch_write(remote->scratch, "busy.ini", busy_design);
    return 0;
}

static int tear_down(void **state)
{
    remote_free(*state);
    return 0;
}

static bool shows_score_of(Session *session, const void *least)
{
    return number_after(session, "Score ") >= *(const double *)least;
}

/* A busy machine can stall the link by itself, and the game is then right to pause. */
static void play_to_score(Session *session, double score)
{
    for (int second = 0; second < PATIENCE_SECONDS; second++) {
        if (session_wait_for(session, 1, shows_score_of, &score))
            return;
        if (session_shows(session, "Paused"))
            session_send(session, " ");
    }
    session_print(session);
    fail_msg("the score did not reach %g", score);
}

static void start_playing(Session *session)
{
    assert_true(session_wait_text(session, "How to play"));
    session_send(session, " ");
    play_to_score(session, 1);
}

/* The far end writes the file after the connection has gone, so there is no screen to wait on. */
static Score wait_for_score(Remote *remote, const char *folder)
{
    const char *path = scratch_path(remote->scratch, folder);
    Scores scores = {0};
    double deadline = session_clock() + PATIENCE_SECONDS;
    while (scores.count == 0 && session_clock() < deadline) {
        poll(NULL, 0, 20);
        Problems problems = {0};
        board_read(path, &scores, &problems);
        problems_free(&problems);
    }
    assert_int_equal(scores.count, 1);
    Score score = scores.items ? scores.items[0] : (Score){0};
    scores_free(&scores);
    score.design_line = NULL;
    return score;
}

static void a_slow_link_plays_with_a_bounded_backlog(void **state)
{
    Remote *remote = *state;
    assert_true(remote_run(remote, SLOW_BYTES_A_SECOND, SLOW_ROUND_TRIP_MS, "ramplab busy.ini"));
    start_playing(remote->session);
    remote->relay->most_backlog = remote->relay->delivered = 0;
    play_to_score(remote->session, number_after(remote->session, "Score ") + 30);
    /* Sending every frame would put over 20 KB in the relay by now. */
    assert_between(remote->relay->most_backlog, 1, SLOW_BYTES_A_SECOND);
    assert_true(remote->relay->delivered > SLOW_BYTES_A_SECOND);
}

static bool shows_round_trip_near(Session *session, const void *milliseconds)
{
    double shown = number_after(session, "lag ");
    double real = *(const int *)milliseconds;
    return shown >= real && shown < 2 * real;
}

static void the_round_trip_is_on_the_top_line(void **state)
{
    Remote *remote = *state;
    const int round_trip = SLOW_ROUND_TRIP_MS;
    assert_true(remote_run(remote, 0, round_trip, "ramplab busy.ini --bot idle"));
    assert_true(session_wait(remote->session, shows_round_trip_near, &round_trip));
    int x, y;
    assert_true(session_find(remote->session, "lag ", &x, &y));
    assert_int_equal(y, 0);
}

static void a_stall_pauses_and_space_counts_in(void **state)
{
    Remote *remote = *state;
    assert_true(remote_run(remote, 0, 20, "ramplab busy.ini"));
    Session *session = remote->session;
    start_playing(session);
    remote->relay->stalled = true;
    session_run_for(session, 2.5);
    double before = number_after(session, "Score ");
    remote->relay->stalled = false;
    assert_true(session_wait_text(session, "Paused"));
    /* Ten points come each second, so a game that had run on unseen would have 25 more. */
    double paused_at = number_after(session, "Score ");
    assert_between(paused_at, before, before + 15);

    /* Until the replies that were held up are in, the game would only pause again. */
    assert_true(session_wait_text(session, "lag "));
    session_send(session, " ");
    assert_true(session_wait_text(session, "Ready"));
    play_to_score(session, paused_at + 2);
}

static void a_dropped_connection_records_the_game(void **state)
{
    Remote *remote = *state;
    assert_true(remote_run(remote, 0, 20, "ramplab busy.ini --seed 7"));
    start_playing(remote->session);
    double seen = number_after(remote->session, "Score ");
    relay_drop(remote->relay);
    assert_int_equal(session_wait_exit(remote->session), 255);

    Score score = wait_for_score(remote, "ramplab");
    assert_string_equal(score.design, "busy");
    assert_int_equal(score.seed, 7);
    assert_true(score.score >= seen);
}

static void quit_and_check_the_shell(Remote *remote, bool in_play)
{
    assert_true(remote_run(remote, SLOW_BYTES_A_SECOND, SLOW_ROUND_TRIP_MS,
                           "ramplab busy.ini; echo \"Status $?.\"\n"
                           "read -r line; echo \"The shell read <$line>\"; read -r line"));
    if (in_play)
        start_playing(remote->session);
    else
        assert_true(session_wait_text(remote->session, "1 Busy"));
    session_send(remote->session, "\003");
    assert_true(session_wait_text(remote->session, "Status 0."));
    session_send(remote->session, "ls\r");
    assert_true(session_wait_text(remote->session, "The shell read <ls>"));
    SessionModes modes = session_modes(remote->session);
    assert_false(modes.alternate_screen || modes.cursor_hidden || modes.mouse);
}

/* At both moments, replies are sure to be on their way. */
static void quitting_in_play_leaves_no_reply_for_the_shell(void **state)
{
    quit_and_check_the_shell(*state, true);
}

static void quitting_as_the_first_screen_arrives_leaves_none(void **state)
{
    quit_and_check_the_shell(*state, false);
}

static void a_forced_command_asks_a_name_and_fills_the_board(void **state)
{
    Remote *remote = *state;
    const char *board = scratch_path(remote->scratch, "board");
    assert_int_equal(mkdir(board, 01777), 0);
    char *config = format_new("ForceCommand '%s' --ask-name --board %s", program_path(), board);
    /* This takes the place of the first tab's design. */
    assert_true(
        file_make_folders(scratch_path(remote->scratch, "ramplab/players/Al"), FILE_PRIVATE));
    scratch_write(remote->scratch, "ramplab/players/Al/stars.ini", busy_design);
    remote_log_in(remote, config, "echo this command is ignored");
    free(config);

    assert_true(session_wait_text(remote->session, "Your name:"));
    session_send(remote->session, "Al\r");
    start_playing(remote->session);
    session_send(remote->session, "\003");
    assert_int_equal(session_wait_exit(remote->session), 0);
    Score score = wait_for_score(remote, "board");
    assert_string_equal(score.player, "Al");
    assert_true(score.score >= 1);
}

#define SSH_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

TEST_MAIN()
{
    const char *obstacle = remote_obstacle();
    if (obstacle) {
        printf("The OpenSSH tests are skipped: %s.\n", obstacle);
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        SSH_TEST(a_slow_link_plays_with_a_bounded_backlog),
        SSH_TEST(the_round_trip_is_on_the_top_line),
        SSH_TEST(a_stall_pauses_and_space_counts_in),
        SSH_TEST(a_dropped_connection_records_the_game),
        SSH_TEST(quitting_in_play_leaves_no_reply_for_the_shell),
        SSH_TEST(quitting_as_the_first_screen_arrives_leaves_none),
        SSH_TEST(a_forced_command_asks_a_name_and_fills_the_board),
    };
    return cmocka_run_group_tests_name("ssh", tests, NULL, NULL) != 0;
}
