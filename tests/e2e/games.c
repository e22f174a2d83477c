/* Each game is started, scored in, moved up a level and ended. */
#include "support/driver.h"

/* A star lands every 6 frames from the 13th, and none can miss the basket. */
#define SURE_STARS                                                                                 \
    "stars", "--seed", "1", "--set", "stars.basket_width=640", "--set", "stars.gravity=20",        \
        "--set", "game.gap=6", "--set", "game.seconds=1"

static void quit_from_a_card(Session *game)
{
    press(game, "q");
    assert_int_equal(session_wait_exit(game), 0);
    assert_terminal_restored(game);
}

static void stars_are_caught_up_to_the_next_level(void **state)
{
    Session *game = launch(*state, WORDS(SURE_STARS));
    see_panels(game);
    see(game, "Level  Drizzle");
    leave_opening_card(game);
    see(game, "Game over: Time is up");
    see(game, "Level  Shower");
    see(game, "Score reached 5: Shower.");
    see(game, "5 = 6 ÷ 1.25");
    see(game, "28.000 = 20 × 1.4");
    see(game, "Score 9 ");
    quit_from_a_card(game);
}

static void a_rhythm_hit_raises_the_multiplier_and_flashes_the_border(void **state)
{
    Session *game =
        launch(*state, WORDS("rhythm", "--seed", "1", "--set", "game.gap=10", "--set",
                             "rhythm.frames_per_move=1", "--set", "rhythm.perfect_ms=700", "--set",
                             "rhythm.good_ms=700", "--set", "rhythm.okay_ms=700", "--set",
                             "level.2x.from=1", "--set", "game.seconds=1"));
    see_panels(game);
    while (step_frame(game) < 12)
        continue;
    SessionCell calm = session_cell(game, 0, 1);

    /* Until the first note arrives, a press in an empty lane costs nothing. */
    type(game, "xcv");
    see(game, "Score 15 ");
    see(game, "Perfect");
    see(game, "▲ UP TO 2x");
    SessionCell flash = session_cell(game, 0, 1);
    assert_int_equal(flash.glyph, U'┏');
    assert_int_not_equal(flash.glyph, calm.glyph);
    assert_int_not_equal(flash.colour, calm.colour);

    while (step_frame(game) < 59)
        continue;
    see(game, "points ×2");
    see_no(game, "┏");
    press(game, ".");
    see(game, "Game over: Time is up");
    quit_from_a_card(game);
}

static void dodged_dots_score_up_to_the_next_level(void **state)
{
    Session *game = launch(
        *state, WORDS("dodger", "--seed", "1", "--set", "dodger.max_speed=200", "--set",
                      "dodger.min_speed=100", "--set", "game.gap=2", "--set", "game.seconds=1",
                      "--set", "dodger.grace_seconds=5", "--set", "difficulty.rule=table"));
    see_panels(game);
    leave_opening_card(game);
    see(game, "Game over: Time is up");
    see(game, "Level  Traffic");
    see(game, "Score reached 10: Traffic.");
    see_at_least(game, "Score ", 10);
    quit_from_a_card(game);
}

static void a_first_try_hit_goes_up_a_tier(void **state)
{
    Session *game =
        launch(*state, WORDS("targeting", "--seed", "1", "--set", "game.turns=1", "--set",
                             "targeting.hit_share=10", "--set", "targeting.sweep=0"));
    see_panels(game);
    leave_opening_card(game);
    see(game, "from London");
    press(game, RIGHT);
    press(game, UP);
    see(game, "Bearing 011°");
    press_until(game, " ", "range  ");
    press_until(game, " ", "In flight");
    press_until(game, " ", " x tier 1 = ");
    see_at_least(game, "Score ", 10);
    press_until(game, " ", "Game over: All turns played");
    see(game, "Level  Tier 2");
    see(game, "A clean hit");
    quit_from_a_card(game);
}

static void the_best_score_lasts_across_runs(void **state)
{
    Session *first = launch(*state, WORDS(SURE_STARS));
    leave_opening_card(first);
    see(first, "Best 9: your first score");
    quit_from_a_card(first);

    see(launch(*state, WORDS(SURE_STARS)), "Best 9");

    Session *other_design = launch(*state, WORDS("stars"));
    see(other_design, "How to play");
    assert_false(session_shows(other_design, "Best"));
}

static void a_bot_plays_from_the_start_and_is_not_ranked(void **state)
{
    Fixture *fixture = *state;
    Session *game = launch(
        fixture, WORDS("stars", "--bot", "expert", "--seed", "1", "--set", "game.seconds=5"));
    see(game, "bot: expert");
    type(game, "+++");
    see(game, "Not ranked: a bot played");
    see_at_least(game, "Score ", 3);
    quit_from_a_card(game);
    assert_string_equal(scratch_read(fixture->home, "ramplab/scores.csv"), "");
}

static void a_screen_at_rest_wakes_for_a_saved_file(void **state)
{
    Fixture *fixture = *state;
    Session *game =
        launch(fixture, WORDS(scratch_write(fixture->home, "my.ini", "[game]\nmode = stars\n")));
    see(game, "How to play");
    scratch_write(fixture->home, "my.ini", "[game]\nmode = rhythm\n");
    see(game, "Hit notes as they meet the line.");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(stars_are_caught_up_to_the_next_level),
        TEST(a_rhythm_hit_raises_the_multiplier_and_flashes_the_border),
        TEST(dodged_dots_score_up_to_the_next_level),
        TEST(a_first_try_hit_goes_up_a_tier),
        TEST(the_best_score_lasts_across_runs),
        TEST(a_bot_plays_from_the_start_and_is_not_ranked),
        TEST(a_screen_at_rest_wakes_for_a_saved_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
