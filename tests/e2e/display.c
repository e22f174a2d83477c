/* Window sizes, terminal types, locales and colour. */
#include <string.h>

#include "support/driver.h"

enum { COLUMNS = 80, ROWS = 24 };

typedef struct {
    int width;
    int height;
} Size;

static bool fills_the_window(Session *game, const void *context)
{
    const Size *size = context;
    return session_cell(game, 0, 1).glyph == U'╭' &&
           session_cell(game, size->width - 1, 1).glyph == U'╮' &&
           session_cell(game, 0, size->height - 2).glyph == U'╰' &&
           session_cell(game, size->width - 1, size->height - 2).glyph == U'╯' &&
           session_shows(game, "Score") && session_shows(game, "Population") &&
           !session_shows(game, "Window too");
}

static void resize_and_see_all(Session *game, Size size)
{
    session_resize(game, size.width, size.height);
    await(game, fills_the_window, &size);
}

static void any_resize_gives_a_note_or_a_whole_screen(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    resize_and_see_all(game, (Size){400, 120});
    resize_and_see_all(game, (Size){72, 20});
    session_resize(game, 71, 20);
    see(game, "Window too small: 71x20");
    session_resize(game, 1, 1);
    see(game, "…");
    session_resize(game, 400, 1);
    see(game, "Window too small: 400x1");
    resize_and_see_all(game, (Size){400, 120});
    resize_and_see_all(game, (Size){COLUMNS, ROWS});
    see(game, "Paused");
    press(game, " ");
    see(game, "Ready");
}

static void a_start_in_a_small_window_waits_for_room(void **state)
{
    Session *game = launch_with(*state, (SessionOptions){.width = 40, .height = 10});
    see(game, "Window too small: 40x10");
    resize_and_see_all(game, (Size){COLUMNS, ROWS});
    leave_opening_card(game);

    Session *tiny = launch_with(*state, (SessionOptions){.width = 1, .height = 1});
    see(tiny, "…");
    resize_and_see_all(tiny, (Size){COLUMNS, ROWS});
}

static void every_common_terminal_plays_and_an_unknown_one_falls_back(void **state)
{
    for (const char *const *term = WORDS("TERM=xterm-256color", "TERM=tmux-256color", "TERM=screen",
                                         "TERM=linux", "TERM=vt100", "TERM=no-such-terminal");
         *term; term++) {
        Session *game = begin_endless_game(*state, (SessionOptions){.env = WORDS(*term)});
        see(game, "Population");
        see(game, "Level  Drizzle");
        press(game, "]");
        see(game, "Level  Shower");
        press(game, CONTROL_C);
        assert_int_equal(session_wait_exit(game), 0);
        assert_terminal_restored(game);
    }
}

static void a_dumb_terminal_is_refused_with_advice(void **state)
{
    Session *game = launch_with(*state, (SessionOptions){.env = WORDS("TERM=dumb"), .width = 200});
    assert_int_equal(session_wait_exit(game), 1);
    see(game, "TERM=dumb cannot move the cursor");
    see(game, "set TERM=xterm-256color");
    assert_terminal_restored(game);
}

static void no_terminal_is_refused_with_advice(void **state)
{
    Fixture *fixture = *state;
    for (const char *const *command = WORDS("./ramplab </dev/null", "./ramplab >/dev/null");
         *command; command++) {
        Session *shell = fixture->sessions[fixture->session_count++] =
            session_start((SessionOptions){.argv = WORDS("sh", "-c", *command),
                                           .home = scratch_folder(fixture->home),
                                           .width = 200});
        assert_int_equal(session_wait_exit(shell), 1);
        see(shell, "this needs a terminal");
        see(shell, "ssh -t");
    }
}

typedef void CellCheck(SessionCell cell);

static void check_cells(Session *game, CellCheck *check)
{
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            check(session_cell(game, x, y));
}

/* Bots play every game, fast, and each cell of each tab is checked. */
static Session *view_every_tab(Fixture *fixture, const char *flag, const char *env,
                               CellCheck *check)
{
    Session *game =
        launch_with(fixture, (SessionOptions){.argv = WORDS("--bot", "expert", "--seed", "1", flag),
                                              .env = WORDS(env)});
    see(game, "1 Stars  2 Rhythm  3 Dodger  4 Targeting  5 Curve");
    for (const char *const *title =
             WORDS("Falling stars", "Rhythm lanes", "Dot dodger", "Tier targeting");
         *title; title++) {
        see(game, *title);
        type(game, "+++");
        session_run_for(game, 0.05);
        if (fixture->paused)
            pause_game(game);
        see_panels(game);
        check_cells(game, check);
        press(game, "\t");
    }
    see(game, "Running total");
    check_cells(game, check);
    return game;
}

/* A question mark stands for a glyph with no likeness in ASCII; only the hints have a real one. */
static void is_readable_ascii(SessionCell cell)
{
    assert_in_range(cell.glyph, ' ', '~');
    assert_true(cell.glyph != '?' || cell.bold);
}

static void assert_only_ascii_sent(Session *game)
{
    size_t size;
    const char *output = session_output(game, &size);
    for (size_t i = 0; i < size; i++)
        assert_in_range((unsigned char)output[i], 0, 127);
}

static void the_c_locale_sends_only_ascii(void **state)
{
    assert_only_ascii_sent(view_every_tab(*state, NULL, "LANG=C", is_readable_ascii));
}

static void the_ascii_flag_sends_only_ascii(void **state)
{
    assert_only_ascii_sent(view_every_tab(*state, "--ascii", NULL, is_readable_ascii));
}

static void has_no_colour(SessionCell cell)
{
    assert_int_equal(cell.colour, DEFAULT_COLOUR);
    assert_int_equal(cell.background, DEFAULT_COLOUR);
}

static void no_color_sends_no_colour(void **state)
{
    Session *game = view_every_tab(*state, NULL, "NO_COLOR=1", has_no_colour);
    assert_null(strstr(session_output(game, NULL), "38;5;"));
}

/* The brightness, from 0 to 255, of a colour in xterm's cube or its ramp of greys. */
static int brightness(int colour)
{
    static const int steps[] = {0, 95, 135, 175, 215, 255};
    assert_in_range(colour, 16, 255);
    if (colour >= 232)
        return 8 + 10 * (colour - 232);
    int cube = colour - 16;
    return (30 * steps[cube / 36] + 59 * steps[cube / 6 % 6] + 11 * steps[cube % 6]) / 100;
}

static void is_a_middle_tone(SessionCell cell)
{
    assert_int_equal(cell.background, DEFAULT_COLOUR);
    if (cell.colour != DEFAULT_COLOUR)
        assert_in_range(brightness(cell.colour), 70, 170);
}

static void colours_suit_a_white_or_a_black_background(void **state)
{
    view_every_tab(*state, NULL, NULL, is_a_middle_tone);
}

static bool has_cursor_on(Session *game, const void *text)
{
    int x, y, cursor_x, cursor_y;
    session_cursor(game, &cursor_x, &cursor_y);
    return session_find(game, text, &x, &y) && x == cursor_x && y == cursor_y;
}

static void the_cursor_goes_to_the_chosen_row(void **state)
{
    Session *game = launch_with(*state, (SessionOptions){0});
    await(game, has_cursor_on, "How to play");
    press(game, "t");
    await(game, has_cursor_on, " gravity   ");
    press(game, "\033[B");
    await(game, has_cursor_on, " width   ");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        IN_PLAY_AND_PAUSED(any_resize_gives_a_note_or_a_whole_screen),
        TEST(a_start_in_a_small_window_waits_for_room),
        IN_PLAY_AND_PAUSED(every_common_terminal_plays_and_an_unknown_one_falls_back),
        TEST(a_dumb_terminal_is_refused_with_advice),
        TEST(no_terminal_is_refused_with_advice),
        IN_PLAY_AND_PAUSED(the_c_locale_sends_only_ascii),
        IN_PLAY_AND_PAUSED(the_ascii_flag_sends_only_ascii),
        IN_PLAY_AND_PAUSED(no_color_sends_no_colour),
        IN_PLAY_AND_PAUSED(colours_suit_a_white_or_a_black_background),
        TEST(the_cursor_goes_to_the_chosen_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
