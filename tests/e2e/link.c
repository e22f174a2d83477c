/* Terminals that answer late or never, and the measuring of lag. */
#include <signal.h>
#include <sys/stat.h>
#include <termios.h>

#include "support/driver.h"

enum { FPS = 60 };

static void the_round_trip_is_shown(void **state)
{
    see(begin_endless_game(*state, (SessionOptions){0}), " lag ");
}

static void a_stall_pauses_the_game_and_resuming_counts_in(void **state)
{
    double launched = session_clock();
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    session_set_replies(game, REPLIES_HELD);
    double seen_seconds = session_clock() - launched;
    session_run_for(game, 2 * seen_seconds + 1.3);
    session_set_replies(game, REPLIES_SENT);
    see(game, "Paused");

    /* The round trip, which adds to the time to notice, is below `seen_seconds` as well. */
    assert_in_range(step_frame(game), 1, (int)((2 * seen_seconds + 1) * FPS));
    press(game, " ");
    see(game, "Ready");
    int score = number_after(game, "caught");
    see_no(game, "Ready");
    see_at_least(game, "caught", score + 1);
}

static void a_program_that_was_stopped_pauses_and_does_not_catch_up(void **state)
{
    double launched = session_clock();
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    session_signal(game, SIGSTOP);
    assert_true(session_wait_stopped(game));
    double seen_seconds = session_clock() - launched;
    struct termios modes;
    assert_int_equal(tcgetattr(session_fd(game), &modes), 0);
    modes.c_lflag |= ICANON; /* as a shell leaves it */
    assert_int_equal(tcsetattr(session_fd(game), TCSANOW, &modes), 0);
    session_run_for(game, 0.5);
    session_signal(game, SIGCONT);
    see(game, "Paused");
    assert_in_range(step_frame(game), 1, (int)((seen_seconds + 0.2) * FPS));
}

static void a_terminal_that_never_answers_plays_on_within_its_budget(void **state)
{
    enum { BUDGET = 5000, BURST = 2000 };
    Session *game = begin_endless_game(*state, (SessionOptions){.replies = REPLIES_NONE});
    size_t before;
    size_t after;
    session_output(game, &before);
    double start = session_clock();
    see_at_least(game, "missed", number_after(game, "missed") + 10);
    session_output(game, &after);
    assert_in_range(after - before, 1, (size_t)(BURST + BUDGET * (session_clock() - start)));
    assert_false(session_shows(game, " lag "));
    assert_false(session_shows(game, "stalled"));
    press(game, CONTROL_C);
    assert_int_equal(session_wait_exit(game), 0);
    assert_terminal_restored(game);
}

/* Stepping makes the moment of a press exact; a remembered lag must then hold back the miss. */
static int frame_of_first_miss(Fixture *fixture)
{
    Session *game = launch(fixture, WORDS("rhythm", "--seed", "1", "--set", "game.gap=4", "--set",
                                          "rhythm.columns=8", "--set", "rhythm.frames_per_move=1"));
    see(game, "How to play");
    int frame = 0;
    while (number_after(game, "♥ ") == 10 || frame == 0)
        frame = step_frame(game);
    return frame;
}

static void a_remembered_lag_is_used_by_the_next_run(void **state)
{
    Fixture *fixture = *state;
    assert_int_equal(mkdir(scratch_path(fixture->home, "ramplab"), 0700), 0);
    scratch_write(fixture->home, "ramplab/offset-ms", "500\n");

    /* The first note arrives by frame 12, and may be 150 ms late, besides the lag. */
    assert_true(frame_of_first_miss(fixture) >= 12 + 650 * FPS / 1000);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(the_round_trip_is_shown),
        TEST(a_stall_pauses_the_game_and_resuming_counts_in),
        TEST(a_program_that_was_stopped_pauses_and_does_not_catch_up),
        TEST(a_terminal_that_never_answers_plays_on_within_its_budget),
        TEST(a_remembered_lag_is_used_by_the_next_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
