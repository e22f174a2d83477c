/* However the program ends or stops, the terminal is given back as it was found. */
#include <signal.h>
#include <string.h>

#include "support/driver.h"

enum { KILLED_BY = 128 };

static bool probed_since(Session *game, const void *offset)
{
    return strstr(session_output(game, NULL) + *(const size_t *)offset, "\033[5n") != NULL;
}

/* Leaves a reply on its way, which would be typed into the shell if nobody waited for it. */
static Session *begin_with_a_reply_owed(Fixture *fixture)
{
    Session *game = begin_endless_game(fixture, (SessionOptions){0});
    SessionModes modes = session_modes(game);
    assert_true(modes.termios_changed && modes.cursor_hidden && modes.alternate_screen &&
                modes.mouse && modes.bracketed_paste);
    size_t offset;
    session_output(game, &offset);
    session_set_replies(game, REPLIES_HELD);
    while (!session_wait_for(game, 0.25, probed_since, &offset))
        press(game, CONTROL_L);
    return game;
}

static void let_the_reply_arrive(Session *game)
{
    session_run_for(game, 0.03);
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
    press(game, CONTROL_C);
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
    press(game, CONTROL_Z);
    let_the_reply_arrive(game);
    assert_true(session_wait_stopped(game));
    assert_terminal_restored(game);

    session_signal(game, SIGCONT);
    see(game, "Paused");
    see(game, "q quit");
    SessionModes modes = session_modes(game);
    assert_true(modes.termios_changed && modes.cursor_hidden && modes.alternate_screen &&
                modes.mouse);
    press(game, " ");
    see(game, "Ready");
    press(game, CONTROL_C);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_PLAY_AND_PAUSED(quit),
        IN_PLAY_AND_PAUSED(control_c),
        IN_PLAY_AND_PAUSED(sigterm),
        IN_PLAY_AND_PAUSED(crash),
        IN_PLAY_AND_PAUSED(control_z_and_back),
        IN_PLAY_AND_PAUSED(a_hang_up_records_the_game),
        IN_PLAY_AND_PAUSED(a_hang_up_with_sighup_ignored_records_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
