/* Recordings and both kinds of keyboard, in the real program. */
#include <sys/stat.h>

#include "support/driver.h"

#define LOST_STARS                                                                                 \
    "stars", "--seed", "1", "--set", "stars.basket_width=1", "--set", "stars.gravity=20", "--set", \
        "game.gap=4", "--set", "game.warm_up_seconds=0"

static void the_last_game_can_be_watched_and_taken_over_in_another_run(void **state)
{
    Session *game = launch(*state, WORDS(LOST_STARS, "--name", "Ada"));
    leave_opening_card(game);
    see(game, "e review");
    see(game, "The novice bot scores");
    press(game, "e");
    see(game, " Review ");

    Session *replay = launch(*state, WORDS("replay", "--name", "Ada"));
    see(replay, "miss 5 of 5");
    see(replay, " Ada ");
    press(replay, "[");
    see(replay, "miss 4 of 5");
    press(replay, ENTER);
    see(replay, "It is your turn.");
    press(replay, " ");
    see(replay, "Not ranked: you took over");
}

static void a_game_that_is_cut_off_is_recorded(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    see_at_least(game, "missed", 1);
    session_hang_up(game);
    assert_int_equal(session_wait_exit(game), 0);
    Session *replay = launch(*state, WORDS("replay", "--format", "csv"));
    assert_int_equal(session_wait_exit(replay), 0);
    assert_contains(session_output(replay, NULL), ",quit,");
}

static bool basket_is_at_left_wall(Session *game, const void *wanted)
{
    int x;
    int y;
    return session_find(game, "┗━", &x, &y) && (x == 1) == *(const bool *)wanted;
}

static bool basket_is_rolling(Session *game, const void *wanted)
{
    return (session_shows(game, "◄") || session_shows(game, "►")) == *(const bool *)wanted;
}

static Session *begin_stars(Fixture *fixture, SessionOptions options, const char *speed,
                            const char *controls)
{
    options.argv =
        WORDS("stars", "--set", "game.lives=0", "--set", "game.gap=9000", "--set", speed);
    Session *game = launch_with(fixture, options);
    see(game, controls);
    session_tap(game, " ");
    see_no(game, "How to play");
    return game;
}

static void a_tap_rolls_on_where_releases_are_not_reported(void **state)
{
    Session *game = begin_stars(*state, (SessionOptions){0}, "stars.basket_speed=10", "rolling");
    session_tap(game, LEFT);
    await(game, basket_is_at_left_wall, &(bool){true});
}

static void letting_go_stops_where_releases_are_reported(void **state)
{
    Session *game = begin_stars(*state, (SessionOptions){.terminal = KITTY_TERMINAL},
                                "stars.basket_speed=2", "old ");
    session_key(game, LEFT, KEY_GOES_DOWN);
    await(game, basket_is_at_left_wall, &(bool){true});
    session_key(game, LEFT, KEY_GOES_UP);
    session_key(game, RIGHT, KEY_GOES_DOWN);
    await(game, basket_is_rolling, &(bool){true});
    session_key(game, RIGHT, KEY_GOES_UP);
    await(game, basket_is_rolling, &(bool){false});
    int x;
    int y;
    assert_true(session_find(game, "━┛", &x, &y) && x < 44);
    session_focus(game, false);
    see(game, "The window lost the focus.");
}

static void a_clash_in_the_keymap_is_reported_before_the_screen_opens(void **state)
{
    Fixture *fixture = *state;
    assert_int_equal(mkdir(scratch_path(fixture->home, "ramplab"), 0700), 0);
    scratch_write(fixture->home, "ramplab/keymap.conf", "[game]\npause = n\n");
    Session *game = launch(fixture, WORDS("stars"));
    assert_int_equal(session_wait_exit(game), 1);
    assert_contains(session_output(game, NULL), "keymap.conf:2: error: pause cannot be n");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(the_last_game_can_be_watched_and_taken_over_in_another_run),
        TEST(a_game_that_is_cut_off_is_recorded),
        TEST(a_tap_rolls_on_where_releases_are_not_reported),
        TEST(letting_go_stops_where_releases_are_reported),
        TEST(a_clash_in_the_keymap_is_reported_before_the_screen_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
