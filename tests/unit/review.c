/* The card after a game, the review, and taking over from it. */
#include "base/file.h"
#include "recording/recording.h"
#include "support/panes.h"

/* Stars that land every half second, on a basket that is too narrow to catch one. */
#define LOST_STARS                                                                                 \
    "stars", "game.warm_up_seconds=0", "game.gap=30", "stars.basket_width=1", "stars.spread=600"

static TestScreen *lose_a_game(void)
{
    TestScreen *screen = SCREEN(LOST_STARS, "game.lives=8");
    screen_type(screen, "Space");
    screen_wait(screen, 8);
    assert_int_equal(screen_play(screen)->state, PLAY_OVER);
    return screen;
}

static const Game *reviewed(TestScreen *screen)
{
    return screen_tab(screen)->review->play.shown;
}

static RecordingHeader saved_game(int index, int count)
{
    char **paths = recordings_list(NULL);
    for (int i = 0; i < count; i++)
        assert_non_null(paths[i]);
    assert_null(paths[count]);
    Recording recording;
    Problems problems = {0};
    assert_true(recording_read(&recording, paths[index], &problems));
    recording_free(&recording);
    file_list_free(paths);
    return recording.header;
}

static void nothing_covers_the_field_after_a_game(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    assert_contains(screen_text(screen), "Game over");
    assert_contains(screen_text(screen), "e review");

    assert_field_uncovered(screen);
    screen_free(screen);
}

static void the_card_gives_the_distance_to_the_best(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN(LOST_STARS, "game.lives=8");
    screen_play(screen)->best = 12;
    screen_type(screen, "Space");
    screen_wait(screen, 8);
    assert_contains(screen_text(screen), "Best 12: 12 short of it");
    screen_free(screen);
}

static void the_review_goes_from_miss_to_miss_and_frame_by_frame(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "e Home");
    assert_int_equal(reviewed(screen)->frame, 0);
    for (int miss = 1; miss <= 8; miss++) {
        screen_type(screen, "]");
        assert_int_equal(game_player(reviewed(screen))->misses, miss);
        assert_contains(screen_text(screen), TEXT("miss %d of 8", miss));
        screen_type(screen, ",");
        assert_int_equal(game_player(reviewed(screen))->misses, miss - 1);
        screen_type(screen, ".");
    }
    assert_contains(screen_text(screen), "Game over");
    screen_type(screen, "]");
    assert_contains(screen_text(screen), "There is no later miss");
    screen_type(screen, "[ [");
    assert_int_equal(game_player(reviewed(screen))->misses, 6);
    screen_free(screen);
}

static void the_review_plays_at_its_speed(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "e Home Space");
    screen_wait(screen, 1);
    assert_in_range(reviewed(screen)->frame, 59, 60);
    screen_type(screen, "- -");
    screen_wait(screen, 1);
    assert_in_range(reviewed(screen)->frame, 73, 75);
    screen_type(screen, "Space");
    assert_true(isinf(ui_update(screen->ui, screen->now)));
    screen_free(screen);
}

static void the_review_shows_the_panels_as_they_were(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN(LOST_STARS, "game.lives=8");
    screen_type(screen, "Space");
    screen_wait(screen, 2);
    History then = screen_play(screen)->histories[0];
    int frame = screen_play(screen)->frame;
    screen_wait(screen, 0.5);
    screen_type(screen, "] ]");
    screen_wait(screen, 0.5);
    screen_type(screen, "p e");
    review_seek(screen_tab(screen)->review, frame, screen->now);
    assert_contains(screen_text(screen), "Difficulty: table");
    assert_contains(screen_text(screen), "Level  Drizzle");
    assert_memory_equal(&screen_tab(screen)->review->play.histories[0], &then, sizeof then);
    screen_type(screen, "End");
    assert_contains(screen_text(screen), "Difficulty: fixed");
    assert_contains(screen_text(screen), "Level  Storm");

    screen_type(screen, "Esc");
    assert_contains(screen_text(screen), "Paused");
    assert_true(screen_play(screen)->frame > frame);
    screen_free(screen);
}

static void a_wider_basket_saves_a_game_that_is_taken_over(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "e Home ] ] , t Down Down Down 6 4 0 Enter Space");
    screen_wait(screen, 8);
    const Game *game = screen_play(screen)->shown;
    assert_int_equal(game_player(game)->misses, 1);
    assert_true(game_player(game)->hits > 8);
    assert_contains(screen_text(screen), "practice");
    screen_free(screen);

    assert_string_equal(saved_game(0, 2).practice, "");
    assert_string_equal(saved_game(1, 2).practice, "you took over");
    assert_int_equal(count_occurrences(read_text("state/ramplab/scores.csv"), "tester"), 1);
}

static void taking_over_keeps_fresh_tuning_and_undoes_older_changes(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "t Down Down Down 6 4 0 Enter Esc e End Enter");
    assert_contains(screen_text(screen), "basket_width 1 → 640");
    screen_type(screen, "Space");
    screen_wait(screen, 5);
    assert_int_equal(screen_play(screen)->state, PLAY_RUNNING);

    screen_type(screen, "p e Home Enter Space");
    screen_wait(screen, 10);
    assert_int_equal(screen_play(screen)->state, PLAY_OVER);
    assert_int_equal(game_player(screen_play(screen)->shown)->hits, 0);
    screen_free(screen);
}

static void the_game_before_can_be_reviewed_until_the_next_starts(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "n t Down Right Esc e End");
    assert_int_equal(game_player(reviewed(screen))->misses, 8);
    /* A game cannot go on in a field of another width. */
    screen_type(screen, "Enter");
    assert_contains(screen_text(screen), "Back to the design of that moment: width 660 → 640");
    screen_free(screen);
}

static void under_lag_a_pause_and_a_quit_count_no_miss_that_was_not_shown(void **state)
{
    (void)state;
    for (int pauses = 0; pauses <= 1; pauses++) {
        TestScreen *screen = SCREEN(LOST_STARS, "game.lives=1");
        screen->app.offset = 1;
        screen_type(screen, "Space");
        screen_wait(screen, 2.3);
        if (pauses) {
            screen_type(screen, "p");
            assert_in_range(screen_play(screen)->shown->frame, 77, 78);
        }
        screen_free(screen);
        SeatResult result = saved_game(pauses, 1 + pauses).results[0];
        assert_int_equal(result.ending, ENDING_NONE);
        assert_in_range(result.frames, pauses ? 77 : 109, pauses ? 78 : 109);
    }
}

static void a_frame_at_a_time_has_no_lag(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars", "game.seconds=1");
    screen->app.offset = 0.3;
    for (int frame = 0; frame < 60; frame++)
        screen_type(screen, ".");
    assert_int_equal(screen_play(screen)->state, PLAY_OVER);
    screen_free(screen);
}

static void a_recording_that_cannot_be_written_costs_no_score(void **state)
{
    (void)state;
    write_text("state/ramplab/replays", "a file in the folder's place");
    TestScreen *screen = lose_a_game();
    assert_contains(screen_text(screen), "The score is saved, but not the recording");
    assert_contains(read_text("state/ramplab/scores.csv"), "tester,stars,0,");
    screen_type(screen, "e");
    assert_non_null(screen_tab(screen)->review);
    screen_free(screen);
}

static void a_game_that_a_bot_finished_is_kept_as_practice(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN(LOST_STARS, "game.lives=8");
    screen_type(screen, "Space");
    screen_wait(screen, 1);
    screen_type(screen, "b b");
    screen_wait(screen, 30);
    screen_free(screen);
    assert_string_equal(saved_game(0, 1).practice, "a bot played");
    assert_false(file_exists("state/ramplab/scores.csv"));
}

static void a_minute_of_keys_and_tuning_is_under_20_kb(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("dodger", "game.lives=0");
    screen_type(screen, "Space");
    /* A key that repeats 30 times a second throughout, and two nudges a second. */
    for (int tick = 0; tick < 2000; tick++) {
        screen_wait(screen, 0.03);
        screen_type(screen, tick % 200 < 100 ? "Left" : "Right");
        if (tick % 16 == 15) {
            Edits edits = {0};
            edits_set(&edits, "dodger", "max_speed", TEXT("2.%d", tick / 16 % 10));
            tab_edit(screen_tab(screen), &edits);
        }
    }
    screen_free(screen);
    char **paths = recordings_list(NULL);
    assert_in_range(read_bytes(paths[0])->length, 10000, 20000);
    file_list_free(paths);
}

static void the_card_and_the_forecast_give_a_bot_one_score(void **state)
{
    (void)state;
    TestScreen *game = SCREEN("stars", "game.lives=1", "game.warm_up_seconds=0");
    screen_resize(game, 160, 40);
    screen_type(game, "Space");
    screen_see(game, "The novice bot scores");
    int on_card = screen_number_after(game, "The novice bot scores");
    screen_type(game, "g");
    screen_see(game, "Forecast: 1000 games a bot ");
    assert_true(on_card > 5);
    assert_int_equal(screen_number_after(game, "│ score"), on_card);
}

static void the_level_chart_names_its_levels_where_there_is_room(void **state)
{
    (void)state;
    TestScreen *screen = lose_a_game();
    screen_type(screen, "e Home");
    screen_see(screen, "1┤⡀");
    screen_resize(screen, 140, 50);
    screen_see(screen, "Drizzle┤⡀");
    screen_see(screen, "Meteors┤");
    screen_free(screen);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_level_chart_names_its_levels_where_there_is_room),
        SCRATCH_TEST(nothing_covers_the_field_after_a_game),
        SCRATCH_TEST(the_card_gives_the_distance_to_the_best),
        SCRATCH_TEST(the_review_goes_from_miss_to_miss_and_frame_by_frame),
        SCRATCH_TEST(the_review_plays_at_its_speed),
        SCRATCH_TEST(the_review_shows_the_panels_as_they_were),
        SCRATCH_TEST(a_wider_basket_saves_a_game_that_is_taken_over),
        SCRATCH_TEST(taking_over_keeps_fresh_tuning_and_undoes_older_changes),
        SCRATCH_TEST(the_game_before_can_be_reviewed_until_the_next_starts),
        SCRATCH_TEST(under_lag_a_pause_and_a_quit_count_no_miss_that_was_not_shown),
        SCRATCH_TEST(a_frame_at_a_time_has_no_lag),
        SCRATCH_TEST(a_recording_that_cannot_be_written_costs_no_score),
        SCRATCH_TEST(a_game_that_a_bot_finished_is_kept_as_practice),
        SCRATCH_TEST(a_minute_of_keys_and_tuning_is_under_20_kb),
        SCREEN_TEST(the_card_and_the_forecast_give_a_bot_one_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
