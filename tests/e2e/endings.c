/* However the program ends or stops, the terminal is given back as it was found. */
#include <signal.h>
#include <string.h>

#include "support/driver.h"

enum { KILLED_BY = 128 };

static bool probed_since(Session *game, const void *offset)
{
    return strstr(session_output(game, NULL) + *(const size_t *)offset, "\033[5n") != NULL;
}

static void assert_taken_over(Session *game)
{
    SessionModes modes = session_modes(game);
    assert_true(modes.termios_changed && modes.cursor_hidden && modes.alternate_screen &&
                modes.mouse && modes.bracketed_paste && modes.focus_reports && modes.key_releases);
}

/* Leaves a reply on its way, which would be typed into the shell if nobody waited for it. */
static Session *begin_with_a_reply_owed(Fixture *fixture)
{
    Session *game = begin_endless_game(fixture, (SessionOptions){.terminal = KITTY_TERMINAL});
    assert_taken_over(game);
    size_t offset;
    session_output(game, &offset);
    session_set_replies(game, REPLIES_HELD);
    while (!session_wait_for(game, 0.05, probed_since, &offset))
        session_tap(game, CONTROL_L);
    return game;
}

static bool reports_no_releases(Session *game, const void *unused)
{
    (void)unused;
    return !session_modes(game).key_releases;
}

/* Over a slow link, a release that was sent before the terminal heard to stop comes this late. */
static void let_the_reply_arrive(Session *game)
{
    assert_true(session_wait(game, reports_no_releases, NULL));
    session_run_for(game, 0.03);
    session_send(game, "\033[113;1:3u");
    session_set_replies(game, REPLIES_SENT);
}

static void assert_ends_cleanly(Session *game, int status)
{
    let_the_reply_arrive(game);
    assert_int_equal(session_wait_exit(game), status);
    assert_terminal_restored(game);
}

static void quit(void **state)
{
    Fixture *fixture = *state;
    Session *game = begin_with_a_reply_owed(fixture);
    type(game, fixture->paused ? "q" : "qq");
    assert_ends_cleanly(game, 0);
}

static void control_c(void **state)
{
    Session *game = begin_with_a_reply_owed(*state);
    session_key(game, CONTROL_C, KEY_GOES_DOWN);
    assert_ends_cleanly(game, 0);
}

static void end_by_signal(Fixture *fixture, int number)
{
    Session *game = begin_with_a_reply_owed(fixture);
    session_signal(game, number);
    assert_ends_cleanly(game, KILLED_BY + number);
}

static void sigterm(void **state)
{
    end_by_signal(*state, SIGTERM);
}

static void crash(void **state)
{
    end_by_signal(*state, SIGSEGV);
}

static void control_z_and_back(void **state)
{
    Session *game = begin_with_a_reply_owed(*state);
    session_key(game, CONTROL_Z, KEY_GOES_DOWN);
    let_the_reply_arrive(game);
    assert_true(session_wait_stopped(game));
    assert_terminal_restored(game);

    session_signal(game, SIGCONT);
    see(game, "Paused");
    see(game, "q quit");
    assert_taken_over(game);
    press(game, " ");
    see(game, "Ready");
    session_set_replies(game, REPLIES_HELD);
    session_key(game, CONTROL_C, KEY_GOES_DOWN);
    assert_ends_cleanly(game, 0);
}

static void a_stop_without_warning_leaves_no_mode_on_twice(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){.terminal = KITTY_TERMINAL});
    session_signal(game, SIGSTOP);
    assert_true(session_wait_stopped(game));
    session_signal(game, SIGCONT);
    see(game, "Paused");
    assert_taken_over(game);
    session_key(game, CONTROL_C, KEY_GOES_DOWN);
    assert_int_equal(session_wait_exit(game), 0);
    assert_terminal_restored(game);
}

static void every_signal_that_kills_gives_the_terminal_back(void **state)
{
    const int numbers[] = {SIGINT,  SIGQUIT, SIGILL,   SIGTRAP, SIGABRT,   SIGBUS,  SIGFPE, SIGUSR1,
                           SIGUSR2, SIGPIPE, SIGALRM,  SIGXCPU, SIGVTALRM, SIGPROF, SIGSYS,
#ifdef __linux__
                           SIGIO,   SIGPWR,  SIGRTMIN, SIGRTMAX
#endif
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        Session *game = launch_with(
            fixture, (SessionOptions){.argv = WORDS("stars"), .terminal = KITTY_TERMINAL});
        see(game, "How to play");
        session_signal(game, numbers[i]);
        assert_int_equal(session_wait_exit(game), KILLED_BY + numbers[i]);
        assert_terminal_restored(game);
        session_free(fixture->sessions[--fixture->session_count]);
    }
}

static void an_uncommon_signal_still_records_the_game(void **state)
{
    Fixture *fixture = *state;
    end_by_signal(fixture, SIGUSR1);
    assert_contains(scratch_read(fixture->home, "ramplab/scores.csv"), ",stars,");
}

static void sighup_from_a_terminal_that_is_still_there(void **state)
{
    Session *game = begin_with_a_reply_owed(*state);
    session_signal(game, SIGHUP);
    assert_ends_cleanly(game, 0);
}

static void hang_up_on(Fixture *fixture, SessionOptions options)
{
    Session *game = begin_endless_game(fixture, options);
    session_hang_up(game);
    assert_int_equal(session_wait_exit(game), 0);
    assert_contains(scratch_read(fixture->home, "ramplab/scores.csv"), ",stars,");
}

static void a_hang_up_records_the_game(void **state)
{
    hang_up_on(*state, (SessionOptions){0});
}

static void a_hang_up_with_sighup_ignored_records_the_game(void **state)
{
    hang_up_on(*state, (SessionOptions){.ignore_hangup = true});
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        IN_PLAY_AND_PAUSED(quit),
        IN_PLAY_AND_PAUSED(control_c),
        IN_PLAY_AND_PAUSED(sigterm),
        IN_PLAY_AND_PAUSED(crash),
        IN_PLAY_AND_PAUSED(control_z_and_back),
        TEST(a_stop_without_warning_leaves_no_mode_on_twice),
        TEST(every_signal_that_kills_gives_the_terminal_back),
        TEST(an_uncommon_signal_still_records_the_game),
        TEST(sighup_from_a_terminal_that_is_still_there),
        IN_PLAY_AND_PAUSED(a_hang_up_records_the_game),
        IN_PLAY_AND_PAUSED(a_hang_up_with_sighup_ignored_records_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
