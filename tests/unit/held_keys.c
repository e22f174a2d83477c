/* A key that is down already steers a game from the moment that it runs. */
#include "base/file.h"
#include "modes/dodger/dodger.h"
#include "modes/stars/stars.h"
#include "recording/recording.h"
#include "support/panes.h"

static const char *const steered_games[] = {"stars", "dodger"};
static const double count_in_seconds = 1.25;

static double place_in(const Game *game, const Design *design)
{
    return strcmp(design->mode->name, "stars") == 0 ? stars_state(game)->basket
                                                    : dodger_state(game)->snake.cursor.x;
}

static double place(TestScreen *screen)
{
    return place_in(screen_play(screen)->shown, play_design(screen_play(screen)));
}

static double next_move(TestScreen *screen)
{
    double from = place(screen);
    screen_wait(screen, 0.15);
    assert_int_equal(screen_play(screen)->state, PLAY_RUNNING);
    return place(screen) - from;
}

static void tap(TestScreen *screen, const char *keys)
{
    for (; *keys; keys++) {
        screen_key(screen, (uint32_t)*keys, KEY_PRESSED);
        screen_key(screen, (uint32_t)*keys, KEY_RELEASED);
    }
}

static void assert_recording_plays_true(TestScreen *screen)
{
    Play *play = screen_play(screen);
    tab_save_game(screen_tab(screen));
    char **paths = recordings_list(NULL);
    int found = 0;
    for (char **path = paths; *path; path++) {
        Recording recording;
        Problems problems = {0};
        assert_true(recording_read(&recording, *path, &problems));
        const Timeline *read = &recording.timeline;
        found += strcmp(game_digest(read->game, timeline_design(read)),
                        game_digest(play->timeline.game, play_design(play))) == 0;
        recording_free(&recording);
    }
    file_list_free(paths);
    assert_true(found > 0);
}

/* The left arrow goes down between the two lots of keys, and never repeats. */
static void check_start(const char *before, const char *after)
{
    for (int i = 0; i < 2 * COUNT_OF(steered_games); i++) {
        TestScreen *screen = SCREEN(steered_games[i / 2], "game.lives=0");
        screen->ui->terminal.reports_releases = true;
        screen->ui->terminal.round_trip = i % 2 * 0.1;
        for (const char *key = before; *key; key++) {
            tap(screen, (char[]){*key, '\0'});
            screen_wait(screen, 0.3);
        }
        screen_key(screen, ARROW_LEFT, KEY_PRESSED);
        tap(screen, after);
        if (screen_play(screen)->state == PLAY_COUNTING_IN)
            screen_see_no(screen, "Ready");
        assert_true(next_move(screen) < 0);
        screen_key(screen, ARROW_LEFT, KEY_RELEASED);
        assert_near(next_move(screen), 0, 0);
        assert_recording_plays_true(screen);
        screen_free(screen);
    }
}

static void from_the_opening_card(void **state)
{
    (void)state;
    check_start("", " ");
}

static void after_a_pause(void **state)
{
    (void)state;
    check_start(" p", " ");
    check_start(" ", "pp");
}

static void after_a_count_in(void **state)
{
    (void)state;
    check_start(" p ", "");
}

static void in_a_new_game(void **state)
{
    (void)state;
    check_start(" ", "nn ");
}

static void after_the_help_card(void **state)
{
    (void)state;
    check_start(" ?", " "); /* any key closes it, so the arrow does */
    check_start("", "?? ");
}

static void after_taking_over(void **state)
{
    (void)state;
    check_start("bbbbbb", "bb ");
    check_start(" pe", "\r ");
}

static void the_later_of_two_wins_and_one_let_go_does_nothing(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_key(screen, ARROW_LEFT, KEY_PRESSED);
    screen_key(screen, 'D', KEY_PRESSED);
    tap(screen, " ");
    assert_true(next_move(screen) > 0);
    tap(screen, "p");
    screen_key(screen, ARROW_LEFT, KEY_RELEASED);
    screen_key(screen, 'D', KEY_RELEASED);
    tap(screen, " ");
    screen_wait(screen, count_in_seconds);
    assert_near(next_move(screen), 0, 0);
}

static void a_pause_before_the_first_frame_leaves_no_key_stuck(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_key(screen, ARROW_LEFT, KEY_PRESSED);
    tap(screen, " p");
    screen_key(screen, ARROW_LEFT, KEY_RELEASED);
    tap(screen, " ");
    screen_wait(screen, count_in_seconds);
    assert_near(next_move(screen), 0, 0);
    assert_near(place(screen), 320, 0);
}

static void a_held_key_steers_a_step_and_a_held_command_is_not_run_again(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_key(screen, ']', KEY_PRESSED);
    screen_key(screen, ARROW_LEFT, KEY_PRESSED);
    tap(screen, ".");
    assert_true(place(screen) < 320);
    assert_contains(screen_text(screen), "Level  Shower");
}

static double move_after_typing(int lefts, double seconds_before_space)
{
    TestScreen *screen = SCREEN("stars");
    for (int i = 0; i < lefts; i++) {
        screen_wait(screen, 0.04);
        screen_type(screen, "Left");
    }
    screen_wait(screen, seconds_before_space);
    screen_type(screen, "Space");
    return next_move(screen);
}

static void without_releases_a_key_is_held_if_it_was_still_repeating(void **state)
{
    (void)state;
    assert_true(move_after_typing(3, 0.02) < 0);
    assert_near(move_after_typing(3, 0.5), 0, 0);
    assert_near(move_after_typing(1, 0.02), 0, 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(from_the_opening_card),
        SCREEN_TEST(after_a_pause),
        SCREEN_TEST(after_a_count_in),
        SCREEN_TEST(in_a_new_game),
        SCREEN_TEST(after_the_help_card),
        SCREEN_TEST(after_taking_over),
        SCREEN_TEST(the_later_of_two_wins_and_one_let_go_does_nothing),
        SCREEN_TEST(a_pause_before_the_first_frame_leaves_no_key_stuck),
        SCREEN_TEST(a_held_key_steers_a_step_and_a_held_command_is_not_run_again),
        SCREEN_TEST(without_releases_a_key_is_held_if_it_was_still_repeating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
