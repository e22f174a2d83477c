/* The keys and clicks that work in every game, and the bots. */
#include <stdio.h>
#include <unistd.h>

#include "support/panes.h"
#include "support/session.h"

static void leave_opening_card(TestScreen *game)
{
    screen_see(game, "How to play");
    screen_type(game, "Space");
    screen_see_no(game, "How to play");
}

static TestScreen *begin_endless_game(void)
{
    TestScreen *game =
        SCREEN("stars", "game.lives=0", "game.gap=4", "stars.gravity=5", "difficulty.by=seconds",
               "level.Shower.from=900", "level.Storm.from=901", "level.Meteors.from=902");
    leave_opening_card(game);
    screen_see_at_least(game, "Score ", 1);
    return game;
}

/* Returns the number of the frame. */
static int step_frame(TestScreen *game)
{
    screen_type(game, ".");
    screen_see(game, "Paused at frame ");
    return screen_number_after(game, "Paused at frame ");
}

static void tabs_switch_by_number_tab_key_and_click(void **state)
{
    (void)state;
    TestScreen *game = screen_new(main_design_names);
    screen_see(game, "1 Stars  2 Rhythm  3 Dodger  4 Targeting  5 Curve");
    screen_see(game, "Falling stars");
    screen_type(game, "3");
    screen_see(game, "Dot dodger");
    screen_type(game, "Tab");
    screen_see(game, "Tier targeting");
    screen_type(game, "5");
    screen_see(game, "Turnip Land");
    screen_type(game, "Tab");
    screen_see(game, "Falling stars");
    screen_click_on(game, "2 Rhythm");
    screen_see(game, "Rhythm lanes");
}

static void leaving_a_tab_pauses_its_game(void **state)
{
    (void)state;
    TestScreen *game = screen_new(main_design_names);
    leave_opening_card(game);
    screen_type(game, "2");
    screen_see(game, "Rhythm lanes");
    screen_type(game, "1");
    screen_see(game, "Paused");
}

static void help_opens_over_a_game_and_pauses_it(void **state)
{
    (void)state;
    TestScreen *game = begin_endless_game();
    screen_type(game, "?");
    screen_see(game, "next rule");
    screen_type(game, "Esc");
    screen_see_no(game, "next rule");
    screen_see(game, "Paused");
}

static void a_paused_game_moves_only_a_frame_at_a_time(void **state)
{
    (void)state;
    TestScreen *game = begin_endless_game();
    screen_type(game, "p");
    screen_see(game, "Paused");
    int frame = step_frame(game);
    screen_wait(game, 0.1);
    assert_int_equal(step_frame(game), frame + 1);
    screen_type(game, "p");
    screen_see(game, "Ready");
}

static void quit_and_new_game_need_a_second_press_in_play(void **state)
{
    (void)state;
    TestScreen *game = begin_endless_game();
    screen_type(game, "n");
    screen_see(game, "again for a new game");
    screen_type(game, "n");
    screen_see(game, "Score 0 ");
    leave_opening_card(game);
    screen_type(game, "q");
    screen_see(game, "again to quit");
    screen_type(game, "q");
    assert_true(game->ui->done);
}

static void a_level_jump_fixes_the_rule(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars");
    screen_see(game, "Difficulty: table by score");
    screen_type(game, "[");
    screen_see(game, "This is the first level");
    screen_write(game, "]]");
    screen_see(game, "Level  Storm");
    screen_see(game, "31 = 50 ÷ 1.6");
    screen_see(game, "0.270 = 0.15 × 1.8");
    screen_see(game, "Difficulty: fixed");
    screen_type(game, "[");
    screen_see(game, "40 = 50 ÷ 1.25");
}

static void r_goes_round_the_rules(void **state)
{
    (void)state;
    TestScreen *game = begin_endless_game();
    for (const char *const *rule =
             WORDS("tiers", "sigmoid", "flow", "staircase", "director", "fixed", "table");
         *rule; rule++) {
        char title[32];
        snprintf(title, sizeof title, "Difficulty: %s", *rule);
        screen_type(game, "r");
        screen_see(game, title);
    }
}

static void the_model_view_runs_the_dodger_with_no_player(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("dodger");
    screen_see(game, "How to play");
    screen_type(game, "m");
    screen_see(game, "Model: the field with no player");
    screen_type(game, "f");
    screen_see_at_least(game, "One run, fast at ", 3);
    screen_type(game, "a");
    screen_see_at_least(game, "Mean of ", 2);
    screen_type(game, "m");
    screen_see(game, "How to play");
}

static void b_goes_round_the_bots_and_back_to_the_player(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars", "game.lives=0");
    screen_see(game, "How to play");
    for (const char *const *label = WORDS("bot: novice", "bot: average", "bot: expert", "bot: idle",
                                          "bot: masher", "bot: crowd", "bot: perfect");
         *label; label++) {
        screen_type(game, "b");
        screen_see(game, *label);
    }
    screen_type(game, "b");
    screen_see(game, "It is your turn.");
    screen_see_no(game, "bot: ");
}

static void a_jump_does_not_move_the_start_of_the_next_rule(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars");
    screen_see(game, "How to play");
    screen_write(game, "]]");
    screen_see(game, "Level  Storm");
    screen_write(game, "rrn");
    screen_see(game, "Difficulty: tiers");
    screen_see(game, "Level  Drizzle");
}

static void missed_stars_end_the_game_and_space_plays_again(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars", "stars.basket_width=1", "stars.gravity=20", "game.gap=4",
                              "game.warm_up_seconds=0");
    screen_see(game, "♥♥♥♥♥");
    leave_opening_card(game);
    screen_see(game, "Game over: The basket stood still");
    screen_see(game, "♡♡♡♡♡");
    screen_see(game, "0 hits, 5 misses");
    screen_wait(game, 0.5);
    screen_type(game, "Space");
    screen_see(game, "♥");
}

static void a_rhythm_miss_drops_the_multiplier(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("rhythm", "game.gap=4", "rhythm.columns=8",
                              "rhythm.frames_per_move=1", "level.2x.from=1", "rhythm.rests=0");
    screen_see(game, "How to play");
    while (step_frame(game) < 7)
        continue;
    screen_write(game, "xcv");
    while (!screen_shows(game, "points ×2"))
        assert_true(step_frame(game) < 20);
    while (!screen_shows(game, "▼ DOWN TO 1x"))
        assert_true(step_frame(game) < 40);
    screen_see(game, "A miss broke the streak");
    screen_see(game, "points ×1");
}

static void the_snake_catches_a_cursor_that_sits_still(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("dodger", "dodger.grace_seconds=0", "dodger.snake_speed=20");
    leave_opening_card(game);
    screen_see(game, "Game over: The snake caught you");
}

static void a_game_with_scaled_time_is_not_ranked(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars", "stars.basket_width=640", "stars.gravity=20", "game.gap=6",
                              "game.seconds=1");
    screen_see(game, "How to play");
    screen_write(game, "++");
    screen_see(game, "time ×4");
    screen_type(game, "Space");
    screen_see(game, "Not ranked: time was scaled");
    screen_see(game, "Score 9 ");
    screen_type(game, "q");
    assert_true(game->ui->done);
    screen_free(game);
    assert_int_equal(access("state/ramplab/scores.csv", F_OK), -1);
}

static void keys_do_nothing_behind_the_note_of_a_small_window(void **state)
{
    (void)state;
    TestScreen *game = begin_endless_game();
    screen_resize(game, 40, 10);
    screen_see(game, "Window too small");
    screen_write(game, "]r");
    screen_resize(game, 80, 24);
    screen_see(game, "Paused");
    screen_see(game, "Level  Drizzle");
    screen_see(game, "Difficulty: table");
    assert_false(game->ui->done);
}

static void the_tap_calibration_is_remembered_until_forgotten(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("rhythm");
    screen_see(game, "How to play");
    screen_type(game, "o");
    screen_see(game, "Tap 1 of 8");
    screen_wait(game, 0.2);
    for (int tap = 1; tap <= 8; tap++) {
        char count[16];
        snprintf(count, sizeof count, "Tap %d of", tap);
        screen_see(game, count);
        screen_type(game, "Space");
    }
    screen_see(game, "Calibrated");
    assert_int_equal(screen_number_after(game, "presses are graded "), 200);
    assert_string_equal(read_text("state/ramplab/offset-ms"), "200\n");

    screen_type(game, "o");
    screen_see(game, "Tap 1 of 8");
    screen_see_no(game, "Calibrated");
    screen_type(game, "Del");
    screen_see(game, "Calibrated");
    assert_string_equal(read_text("state/ramplab/offset-ms"), "0\n");
}

static void a_bot_starts_its_next_game_by_itself(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars", "game.seconds=5");
    screen_type(game, "b b b");
    screen_see(game, "Not ranked: a bot played");
    screen_see(game, "Game over");
    screen_see_no(game, "Game over");
    screen_see(game, "bot: expert");
    assert_int_equal(access("state/ramplab/scores.csv", F_OK), -1);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_jump_does_not_move_the_start_of_the_next_rule),
        SCREEN_TEST(tabs_switch_by_number_tab_key_and_click),
        SCREEN_TEST(leaving_a_tab_pauses_its_game),
        SCREEN_TEST(help_opens_over_a_game_and_pauses_it),
        SCREEN_TEST(a_paused_game_moves_only_a_frame_at_a_time),
        SCREEN_TEST(quit_and_new_game_need_a_second_press_in_play),
        SCREEN_TEST(a_level_jump_fixes_the_rule),
        SCREEN_TEST(r_goes_round_the_rules),
        SCREEN_TEST(the_model_view_runs_the_dodger_with_no_player),
        SCREEN_TEST(b_goes_round_the_bots_and_back_to_the_player),
        SCREEN_TEST(missed_stars_end_the_game_and_space_plays_again),
        SCREEN_TEST(a_rhythm_miss_drops_the_multiplier),
        SCREEN_TEST(the_snake_catches_a_cursor_that_sits_still),
        SCREEN_TEST(a_game_with_scaled_time_is_not_ranked),
        SCREEN_TEST(keys_do_nothing_behind_the_note_of_a_small_window),
        SCREEN_TEST(the_tap_calibration_is_remembered_until_forgotten),
        SCREEN_TEST(a_bot_starts_its_next_game_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
