/* Names on a shared account, and the live board. */
#include <sys/stat.h>

#include "base/text.h"
#include "support/class_screens.h"

static TestScreen *named_screen(const char *name)
{
    TestScreen *screen = screen_begin();
    App *app = &screen->app;
    Draft draft;
    app->user.name = name;
    assert_true(draft_open(&draft, "stars", name, &(Edits){0}, &(Problems){0}));
    tab_open(&app->tabs[app->tab_count++], draft, &app->user);
    return screen_show(screen, SCREEN_PLAY, app);
}

static void a_name_keeps_one_students_tuning_from_another(void **state)
{
    (void)state;
    TestScreen *ada = named_screen("Ada");
    screen_see(ada, "How to play");
    screen_write(ada, "t0.3\rs");
    screen_see(ada, "Saved to");
    assert_contains(read_text("config/ramplab/players/Ada/stars.ini"), "gravity = 0.3");

    screen_see(named_screen("ada"), "0.300 = 0.3 × 1");
    screen_see(named_screen("Bo"), "0.150 = 0.15 × 1");
}

static void a_name_that_is_a_path_is_asked_for_again(void **state)
{
    (void)state;
    NameRequest request = {0};
    TestScreen *card = screen_show(screen_begin(), SCREEN_NAME, &request);
    screen_write(card, "../x\r");
    assert_false(card->ui->done);
    screen_type(card, "Backspace Backspace Backspace Backspace B o");
    screen_see(card, "Your name: Bo");
    screen_type(card, "Enter");
    assert_true(card->ui->done);
    assert_string_equal(request.name, "Bo");
}

static void a_name_that_is_in_use_has_to_be_confirmed(void **state)
{
    (void)state;
    assert_int_equal(mkdir("board", 01777), 0);
    Board board = {"board", .parts = BOARD_EVERYTHING};
    NameRequest request = {.board = &board};
    TestScreen *card = screen_show(screen_begin(), SCREEN_NAME, &request);
    student_screen("Sam B");
    screen_write(card, "sam  b\r");
    screen_see(card, "sam  b is here already");
    screen_type(card, "Enter n");
    screen_see(card, "Your name:");
    screen_write(card, "SAM B\r");
    assert_false(card->ui->done);
    screen_type(card, "y");
    assert_true(card->ui->done);
    assert_string_equal(request.name, "SAM B");
    board_free(&board);
}

static void play_for_the_board(const char *name, const char *gap)
{
    TestScreen *game =
        SCREEN("stars", "stars.basket_width=1", "stars.gravity=20", gap, "game.warm_up_seconds=0");
    game->app.user.board = "board";
    TEXT_SET(game->app.user.player, "%s", name);
    screen_type(game, "Space");
    screen_see(game, "Game over");
}

static void the_board_shows_each_game_as_it_ends(void **state)
{
    (void)state;
    assert_int_equal(mkdir("board", 01777), 0);
    TestScreen *board = live_board_screen((ScoreFilter){0});
    screen_see(board, "No games yet");

    play_for_the_board("Ada", "game.gap=2");
    screen_see(board, " 1 Ada");
    screen_see(board, "Survival: people against the bots");
    play_for_the_board("Bo", "game.gap=2");
    screen_see(board, "design 1 of 1, 2 games");
    screen_see(board, " Bo ");
    screen_see(board, "expert 0 s");
    play_for_the_board("Cy", "game.gap=3");
    screen_see(board, "design 1 of 2");
    screen_type(board, "Right");
    screen_see(board, "Changed: gap 2 → 3");
    screen_type(board, "q");
    assert_true(board->ui->done);
}

static void a_whole_class_is_ranked_in_pages(void **state)
{
    (void)state;
    Buffer lines = {0};
    for (int i = 1; i <= 30; i++)
        buffer_printf(&lines,
                      "1,P%d,stars,%d,9,A,1,2026-01-01T00:00:00Z,lives,1,5,,00000000000000ab\n", i,
                      99 - i);
    write_text("board/class.csv", keep_text(&lines));
    TestScreen *board = live_board_screen((ScoreFilter){0});
    screen_see(board, "1 to 19 of 30");
    screen_type(board, "Down");
    screen_see(board, "30 P30");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_name_keeps_one_students_tuning_from_another),
        SCREEN_TEST(a_name_that_is_a_path_is_asked_for_again),
        SCREEN_TEST(a_name_that_is_in_use_has_to_be_confirmed),
        SCREEN_TEST(the_board_shows_each_game_as_it_ends),
        SCREEN_TEST(a_whole_class_is_ranked_in_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
