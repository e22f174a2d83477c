/* The keys and clicks that work in every game, and the bots. */
#include <stdio.h>

#include "support/driver.h"

static void tabs_switch_by_number_tab_key_and_click(void **state)
{
    Session *game = launch(*state, NULL);
    see(game, "1 Stars  2 Rhythm  3 Dodger  4 Targeting  5 Curve");
    see(game, "Falling stars");
    press(game, "3");
    see(game, "Dot dodger");
    press(game, "\t");
    see(game, "Tier targeting");
    press(game, "5");
    see(game, "Turnip Land");
    press(game, "\t");
    see(game, "Falling stars");
    click_on(game, "2 Rhythm");
    see(game, "Rhythm lanes");
}

static void leaving_a_tab_pauses_its_game(void **state)
{
    Session *game = launch(*state, NULL);
    leave_opening_card(game);
    press(game, "2");
    see(game, "Rhythm lanes");
    press(game, "1");
    see(game, "Paused");
}

static void help_opens_over_a_game_and_pauses_it(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, "?");
    see(game, "next rule");
    press(game, ESCAPE);
    see_no(game, "next rule");
    see(game, "Paused");
}

static void a_paused_game_moves_only_a_frame_at_a_time(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    pause_game(game);
    int frame = step_frame(game);
    session_run_for(game, 0.1);
    assert_int_equal(step_frame(game), frame + 1);
    press(game, "p");
    see(game, "Ready");
}

static void quit_and_new_game_need_a_second_press_in_play(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, "n");
    see(game, "again for a new game");
    press(game, "n");
    see(game, "Score 0 ");
    leave_opening_card(game);
    press(game, "q");
    see(game, "again to quit");
    press(game, "q");
    assert_int_equal(session_wait_exit(game), 0);
}

static void a_level_jump_fixes_the_rule(void **state)
{
    Session *game = launch(*state, WORDS("stars"));
    see(game, "Difficulty: table by score");
    press(game, "[");
    see(game, "This is the first level");
    type(game, "]]");
    see(game, "Level  Storm");
    see(game, "31 = 50 ÷ 1.6");
    see(game, "0.270 = 0.15 × 1.8");
    see(game, "Difficulty: fixed");
    press(game, "[");
    see(game, "40 = 50 ÷ 1.25");
}

static void r_goes_round_the_rules(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    for (const char *const *rule =
             WORDS("tiers", "sigmoid", "flow", "staircase", "director", "fixed", "table");
         *rule; rule++) {
        char title[32];
        snprintf(title, sizeof title, "Difficulty: %s", *rule);
        press(game, "r");
        see(game, title);
    }
}

static bool basket_starts_at(Session *game, const void *column)
{
    int x;
    int y;
    return session_find(game, "┗━", &x, &y) && x == *(const int *)column;
}

static void a_click_starts_the_game_and_the_mouse_and_keys_steer(void **state)
{
    Session *game = launch(*state, WORDS("stars", "--set", "game.lives=0", "--set",
                                         "stars.basket_speed=100", "--set", "game.gap=9000"));
    click_on(game, "How to play");
    see_no(game, "How to play");
    session_click(game, 1, 10);
    await(game, basket_starts_at, &(int){1});
    press(game, RIGHT);
    await(game, basket_starts_at, &(int){37});
    press(game, "a");
    await(game, basket_starts_at, &(int){1});
}

static void the_model_view_runs_the_dodger_with_no_player(void **state)
{
    Session *game = launch(*state, WORDS("dodger", "--seed", "1"));
    see(game, "How to play");
    press(game, "m");
    see(game, "Model: the field with no player");
    press(game, "f");
    see_at_least(game, "One run, fast at ", 3);
    press(game, "a");
    see_at_least(game, "Mean of ", 2);
    press(game, "m");
    see(game, "How to play");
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
    see_no(game, "Game over");
    see(game, "bot: expert");
    assert_string_equal(scratch_read(fixture->home, "ramplab/scores.csv"), "");
}

static void b_goes_round_the_bots_and_back_to_the_player(void **state)
{
    Session *game = launch(*state, WORDS("stars", "--set", "game.lives=0"));
    see(game, "How to play");
    for (const char *const *label = WORDS("bot: novice", "bot: average", "bot: expert", "bot: idle",
                                          "bot: masher", "bot: crowd");
         *label; label++) {
        press(game, "b");
        see(game, *label);
    }
    press(game, "b");
    see(game, "It is your turn.");
    see_no(game, "bot: ");
}

static void a_jump_does_not_move_the_start_of_the_next_rule(void **state)
{
    Session *game = launch(*state, WORDS("stars"));
    see(game, "How to play");
    type(game, "]]");
    see(game, "Level  Storm");
    type(game, "rrn");
    see(game, "Difficulty: tiers");
    see(game, "Level  Drizzle");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(a_jump_does_not_move_the_start_of_the_next_rule),
        TEST(tabs_switch_by_number_tab_key_and_click),
        TEST(leaving_a_tab_pauses_its_game),
        TEST(help_opens_over_a_game_and_pauses_it),
        TEST(a_paused_game_moves_only_a_frame_at_a_time),
        TEST(quit_and_new_game_need_a_second_press_in_play),
        TEST(a_level_jump_fixes_the_rule),
        TEST(r_goes_round_the_rules),
        TEST(a_click_starts_the_game_and_the_mouse_and_keys_steer),
        TEST(the_model_view_runs_the_dodger_with_no_player),
        TEST(a_bot_plays_from_the_start_and_is_not_ranked),
        TEST(b_goes_round_the_bots_and_back_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
