/* A file is edited under a running game, in each way that editors save. */
#include <stdio.h>
#include <unistd.h>

#include "support/panes.h"

#define HEAD "[game]\nmode = stars\nlives = 0\ngap = 4\n[stars]\nbasket_width = 640\n"
#define DESIGN(gravity) HEAD "gravity = " gravity "\n"

static TestScreen *play_my_file(void)
{
    TestScreen *game = SCREEN("my.ini");
    screen_see(game, "How to play");
    screen_type(game, "Space");
    screen_see_at_least(game, "Score ", 1);
    return game;
}

static TestScreen *play_own_design(void)
{
    write_text("my.ini", DESIGN("5"));
    return play_my_file();
}

static void save_by_rename(const char *path, const char *text)
{
    write_text("new", text);
    assert_int_equal(rename("new", path), 0);
}

static void see_play_go_on(TestScreen *game)
{
    screen_see_at_least(game, "Score ", screen_number_after(game, "Score ") + 1);
}

static void a_rename_changes_the_game_and_keeps_its_score(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    save_by_rename("my.ini", DESIGN("6"));
    screen_see(game, "gravity 5 → 6");
    screen_see(game, "6.000 = 6 × 1");
    assert_false(screen_shows(game, "How to play"));
    see_play_go_on(game);
    save_by_rename("my.ini", DESIGN("7"));
    screen_see(game, "gravity 6 → 7");
}

static void a_file_is_truncated_and_then_written(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    FILE *file = fopen("my.ini", "w");
    assert_non_null(file);
    screen_wait(game, 0.1);
    fputs(DESIGN("6"), file);
    assert_int_equal(fclose(file), 0);
    screen_see(game, "gravity 5 → 6");
}

static void a_symlink_is_followed_even_to_a_new_target(void **state)
{
    (void)state;
    write_text("far/a.ini", DESIGN("5"));
    assert_int_equal(symlink("far/a.ini", "my.ini"), 0);
    TestScreen *game = play_my_file();

    save_by_rename("far/a.ini", DESIGN("6"));
    screen_see(game, "gravity 5 → 6");

    write_text("far/b.ini", DESIGN("7"));
    assert_int_equal(symlink("far/b.ini", "link"), 0);
    assert_int_equal(rename("link", "my.ini"), 0);
    screen_see(game, "gravity 6 → 7");
}

static void a_file_is_deleted_and_comes_back(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    assert_int_equal(unlink("my.ini"), 0);
    screen_see(game, "my.ini: error:");
    see_play_go_on(game);
    write_text("my.ini", DESIGN("6"));
    screen_see(game, "gravity 5 → 6");
}

static void an_error_shows_its_line_and_the_last_good_design_plays_on(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    save_by_rename("my.ini", DESIGN("6") "sprad = 9\n");
    screen_see(game, "my.ini:8: error:");
    screen_see(game, "spread");
    see_play_go_on(game);
    screen_see(game, "5.000 = 5 × 1");
    save_by_rename("my.ini", DESIGN("5"));
    screen_see(game, "the file is sound again");
}

static void every_save_gets_an_answer(void **state)
{
    (void)state;
    write_text("my.ini", DESIGN("5"));
    TestScreen *game = SCREEN("my.ini", "stars.gravity=9");
    screen_see(game, "How to play");
    save_by_rename("my.ini", DESIGN("5") "; a note\n");
    screen_see(game, "Reloaded: no value changed");
    save_by_rename("my.ini", DESIGN("6"));
    screen_see(game, "--set keeps stars.gravity at 9");
    save_by_rename("my.ini", DESIGN("6") "[rhythm]\nrests = 0\n");
    screen_see(game, "1 warning in the tuning pane");
    save_by_rename("my.ini", DESIGN("6") "sprad = 9\n");
    screen_see(game, "my.ini:8: error:");
}

static void a_new_mode_starts_a_new_game(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    save_by_rename("my.ini", "[game]\nmode = rhythm\n");
    screen_see(game, "Hit notes as they meet the line.");
    screen_see(game, "Score 0 ");
}

static void the_forecast_runs_again_on_a_save(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\nlives = 0\nseconds = 3\n");
    TestScreen *game = SCREEN("my.ini");
    screen_see(game, "How to play");
    screen_type(game, "g");
    screen_see(game, "Survival");
    screen_see_at_least(game, "Forecast: ", 1);
    assert_int_equal(screen_number_after(game, "lasts"), 3);
    assert_false(screen_shows(game, "before  "));

    save_by_rename("my.ini", "[game]\nmode = stars\nlives = 0\nseconds = 7\n");
    screen_see_at_least(game, "lasts", 7);
    screen_see_at_least(game, "before  ", 3);
    assert_int_equal(screen_number_after(game, "before  "), 3);
    screen_type(game, "g");
    screen_see_no(game, "Forecast");
}

static void the_error_of_a_half_written_file_goes_when_it_is_whole(void **state)
{
    (void)state;
    TestScreen *game = play_own_design();
    write_text("my.ini", HEAD "grav");
    screen_see(game, "my.ini:7: error:");
    write_text("my.ini", DESIGN("6"));
    screen_see(game, "gravity 5 → 6");
    assert_false(screen_shows(game, "error"));
}

static void a_built_in_design_at_rest_asks_for_no_wake_up(void **state)
{
    (void)state;
    assert_true(isinf(screen_new(main_design_names)->due));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_rename_changes_the_game_and_keeps_its_score),
        SCREEN_TEST(a_file_is_truncated_and_then_written),
        SCREEN_TEST(a_symlink_is_followed_even_to_a_new_target),
        SCREEN_TEST(a_file_is_deleted_and_comes_back),
        SCREEN_TEST(an_error_shows_its_line_and_the_last_good_design_plays_on),
        SCREEN_TEST(every_save_gets_an_answer),
        SCREEN_TEST(a_new_mode_starts_a_new_game),
        SCREEN_TEST(the_forecast_runs_again_on_a_save),
        SCREEN_TEST(the_error_of_a_half_written_file_goes_when_it_is_whole),
        SCREEN_TEST(a_built_in_design_at_rest_asks_for_no_wake_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
