/* What the program makes of each kind of terminal: its colours, its widths and its answers. */
#include <stdio.h>
#include <string.h>

#include "support/driver.h"

static Session *open_stars(Fixture *fixture, SessionOptions options)
{
    options.argv = WORDS("stars");
    Session *game = launch_with(fixture, options);
    see(game, "How to play");
    see(game, "Population");
    return game;
}

/* Most hosts lack these entries, so the test makes its own from xterm's. */
static const char *output_with_colours(Fixture *fixture, const char *capabilities)
{
    char text[256];
    snprintf(text, sizeof text, "trial|for a test,\n\t%s, use=xterm,\n", capabilities);
    const char *source = scratch_write(fixture->home, "trial.src", text);
    const char *folder = scratch_path(fixture->home, "terminfo");
    Session *compiler = fixture->sessions[fixture->session_count++] =
        session_start((SessionOptions){.argv = WORDS("tic", "-x", "-o", folder, source)});
    assert_int_equal(session_wait_exit(compiler), 0);
    snprintf(text, sizeof text, "TERMINFO=%s", folder);
    return session_output(open_stars(fixture, (SessionOptions){.env = WORDS("TERM=trial", text)}),
                          NULL);
}

static void sixteen_colours_leave_out_the_grey_that_solarized_hides(void **state)
{
    const char *output =
        output_with_colours(*state, "colors#16, pairs#256, setf@, setb@, "
                                    "setaf=\\E[%?%p1%{8}%<%t%p1%{30}%+%e%p1%{82}%+%;%dm");
    assert_contains(output, "\033[91m");
    assert_null(strstr(output, "\033[90m"));
}

static void direct_colour_gives_the_tones_of_the_256(void **state)
{
    const char *output = output_with_colours(
        *state, "RGB, colors#0x1000000, pairs#0x10000, setf@, setb@, "
                "setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm");
    assert_contains(output, "\033[38;2;128;128;128m");
    assert_contains(output, "\033[38;2;215;135;0m");
}

static bool is_all_ascii(Session *game, const void *unused)
{
    (void)unused;
    for (const char *byte = session_screen(game); *byte; byte++)
        if (*byte & 0x80)
            return false;
    return session_shows(game, "Population");
}

static void a_double_width_terminal_gets_ascii(void **state)
{
    Session *game = open_stars(*state, (SessionOptions){.terminal = DOUBLE_WIDTH_TERMINAL});
    await(game, is_all_ascii, NULL);
    see(game, "draws symbols too wide");
}

static void a_plain_terminal_keeps_its_symbols_and_gets_no_frame_marks(void **state)
{
    Session *game = open_stars(*state, (SessionOptions){0});
    see(game, "lag ");
    session_resize(game, 120, 36);
    leave_opening_card(game);
    assert_false(is_all_ascii(game, NULL));
    assert_null(strstr(session_output(game, NULL), "\033[?2026h"));
}

static bool has_marked_a_frame(Session *game, const void *unused)
{
    (void)unused;
    return strstr(session_output(game, NULL), "\033[?2026h") && !session_modes(game).frame_held;
}

static void a_large_frame_is_synchronised_where_that_is_understood(void **state)
{
    Session *game = open_stars(*state, (SessionOptions){.terminal = KITTY_TERMINAL});
    see(game, "lag ");
    session_resize(game, 120, 36);
    await(game, has_marked_a_frame, NULL);
}

static void no_round_trip_is_shown_when_the_host_answers(void **state)
{
    const SessionOptions hidden[] = {{.terminal = MOSH_TERMINAL},
                                     {.env = WORDS("SSH_CONNECTION=a 1 b 2", "TMUX=socket,1,0")}};
    for (size_t i = 0; i < sizeof hidden / sizeof *hidden; i++) {
        Session *game = open_stars(*state, hidden[i]);
        see(game, "hides the lag");
        leave_opening_card(game);
        pause_game(game);
        assert_null(strstr(session_output(game, NULL), " lag "));
    }
}

static void ghostty_keeps_its_round_trip(void **state)
{
    Session *game = open_stars(*state, (SessionOptions){.terminal = GHOSTTY_TERMINAL});
    see(game, "lag ");
    leave_opening_card(game);
    pause_game(game);
    assert_null(strstr(session_output(game, NULL), "mosh"));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(sixteen_colours_leave_out_the_grey_that_solarized_hides),
        TEST(direct_colour_gives_the_tones_of_the_256),
        TEST(a_double_width_terminal_gets_ascii),
        TEST(a_plain_terminal_keeps_its_symbols_and_gets_no_frame_marks),
        TEST(a_large_frame_is_synchronised_where_that_is_understood),
        TEST(no_round_trip_is_shown_when_the_host_answers),
        TEST(ghostty_keeps_its_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
