/* A file is edited under a running game, in each way that editors save. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/driver.h"

#define HEAD "[game]\nmode = stars\nlives = 0\ngap = 4\n[stars]\nbasket_width = 640\n"
#define DESIGN(gravity) HEAD "gravity = " gravity "\n"

/* Runs a second time without inotify, as on a network disk. */
#define WATCHED_AND_POLLED(name) TEST(name), TEST_AS(#name "_polled", name, set_up_polling)

static int set_up_polling(void **state)
{
    if (fixture_set_up(state) != 0)
        return -1;
    ((Fixture *)*state)->env = "RAMPLAB_POLL=1";
    return 0;
}

static Session *play_file(Fixture *fixture, const char *path)
{
    Session *game =
        launch_with(fixture, (SessionOptions){.argv = WORDS(path), .env = WORDS(fixture->env)});
    leave_opening_card(game);
    see_at_least(game, "Score ", 1);
    return game;
}

static Session *play_own_design(Fixture *fixture)
{
    return play_file(fixture, scratch_write(fixture->home, "my.ini", DESIGN("5")));
}

static void save_by_rename(Scratch *home, const char *name, const char *text)
{
    assert_int_equal(rename(scratch_write(home, "new", text), scratch_path(home, name)), 0);
}

static void see_play_go_on(Session *game)
{
    see_at_least(game, "Score ", number_after(game, "Score ") + 1);
}

static void a_rename_changes_the_game_and_keeps_its_score(void **state)
{
    Fixture *fixture = *state;
    Session *game = play_own_design(fixture);
    save_by_rename(fixture->home, "my.ini", DESIGN("6"));
    see(game, "gravity 5 → 6");
    see(game, "6.000 = 6 × 1");
    assert_false(session_shows(game, "How to play"));
    see_play_go_on(game);
    save_by_rename(fixture->home, "my.ini", DESIGN("7"));
    see(game, "gravity 6 → 7");
}

static void a_file_is_truncated_and_then_written(void **state)
{
    Fixture *fixture = *state;
    Session *game = play_own_design(fixture);
    FILE *file = fopen(scratch_path(fixture->home, "my.ini"), "w");
    assert_non_null(file);
    session_run_for(game, 0.1);
    fputs(DESIGN("6"), file);
    assert_int_equal(fclose(file), 0);
    see(game, "gravity 5 → 6");
}

static void a_symlink_is_followed_even_to_a_new_target(void **state)
{
    Fixture *fixture = *state;
    Scratch *home = fixture->home;
    assert_int_equal(mkdir(scratch_path(home, "far"), 0700), 0);
    scratch_write(home, "far/a.ini", DESIGN("5"));
    assert_int_equal(symlink("far/a.ini", scratch_path(home, "my.ini")), 0);
    Session *game = play_file(fixture, scratch_path(home, "my.ini"));

    save_by_rename(home, "far/a.ini", DESIGN("6"));
    see(game, "gravity 5 → 6");

    scratch_write(home, "far/b.ini", DESIGN("7"));
    assert_int_equal(symlink("far/b.ini", scratch_path(home, "link")), 0);
    assert_int_equal(rename(scratch_path(home, "link"), scratch_path(home, "my.ini")), 0);
    see(game, "gravity 6 → 7");
}

static void a_file_is_deleted_and_comes_back(void **state)
{
    Fixture *fixture = *state;
    Session *game = play_own_design(fixture);
    assert_int_equal(unlink(scratch_path(fixture->home, "my.ini")), 0);
    see(game, "my.ini: error:");
    see_play_go_on(game);
    scratch_write(fixture->home, "my.ini", DESIGN("6"));
    see(game, "gravity 5 → 6");
}

static void an_error_shows_its_line_and_the_last_good_design_plays_on(void **state)
{
    Fixture *fixture = *state;
    Session *game = play_own_design(fixture);
    save_by_rename(fixture->home, "my.ini", DESIGN("6") "sprad = 9\n");
    see(game, "my.ini:8: error:");
    see(game, "spread");
    see_play_go_on(game);
    see(game, "5.000 = 5 × 1");
    save_by_rename(fixture->home, "my.ini", DESIGN("5"));
    see(game, "the file is sound again");
}

static void every_save_gets_an_answer(void **state)
{
    Fixture *fixture = *state;
    Session *game = launch(fixture, WORDS(scratch_write(fixture->home, "my.ini", DESIGN("5")),
                                          "--set", "stars.gravity=9"));
    see(game, "How to play");
    save_by_rename(fixture->home, "my.ini", DESIGN("5") "; a note\n");
    see(game, "Reloaded: no value changed");
    save_by_rename(fixture->home, "my.ini", DESIGN("6"));
    see(game, "--set keeps stars.gravity at 9");
    save_by_rename(fixture->home, "my.ini", DESIGN("6") "[rhythm]\nrests = 0\n");
    see(game, "1 warning in the tuning pane");
    save_by_rename(fixture->home, "my.ini", DESIGN("6") "sprad = 9\n");
    see(game, "my.ini:8: error:");
}

static void a_new_mode_starts_a_new_game(void **state)
{
    Fixture *fixture = *state;
    Session *game = play_own_design(fixture);
    save_by_rename(fixture->home, "my.ini", "[game]\nmode = rhythm\n");
    see(game, "Hit each note as it meets the line.");
    see(game, "Score 0 ");
}

static void the_forecast_runs_again_on_a_save(void **state)
{
    Fixture *fixture = *state;
    Session *game =
        launch(fixture, WORDS(scratch_write(fixture->home, "my.ini",
                                            "[game]\nmode = stars\nlives = 0\nseconds = 3\n")));
    see(game, "How to play");
    press(game, "g");
    see(game, "Survival");
    see_at_least(game, "Forecast: ", 1);
    assert_int_equal(number_after(game, "lasts"), 3);
    assert_false(session_shows(game, "before  "));

    save_by_rename(fixture->home, "my.ini", "[game]\nmode = stars\nlives = 0\nseconds = 7\n");
    see_at_least(game, "lasts", 7);
    see_at_least(game, "before  ", 3);
    assert_int_equal(number_after(game, "before  "), 3);
    press(game, "g");
    see_no(game, "Forecast");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        WATCHED_AND_POLLED(a_rename_changes_the_game_and_keeps_its_score),
        WATCHED_AND_POLLED(a_file_is_truncated_and_then_written),
        WATCHED_AND_POLLED(a_symlink_is_followed_even_to_a_new_target),
        WATCHED_AND_POLLED(a_file_is_deleted_and_comes_back),
        WATCHED_AND_POLLED(an_error_shows_its_line_and_the_last_good_design_plays_on),
        TEST(every_save_gets_an_answer),
        TEST(a_new_mode_starts_a_new_game),
        TEST(the_forecast_runs_again_on_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
