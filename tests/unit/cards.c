/* What holds for every card, and the words and the cursor that a stranger goes by. */
#include <string.h>

#include "base/memory.h"
#include "design/keys.h"
#include "modes/list.h"
#include "support/panes.h"
#include "support/session.h"
#include "ui/game/view.h"

#define LOST_STARS "stars", "game.warm_up_seconds=0", "game.lives=2", "stars.basket_width=1"

/* A row's keys open the card, and then time passes. It is known by its `mark`. */
static const struct {
    const char *design;
    const char *keys;
    double seconds;
    const char *mark;
    const char *explained; /* by the help card over it */
} cards[] = {
    {"stars", "", 0, "How to play", "Catch the stars"},
    {"stars", "Space p", 0, "Paused", "Catch the stars"},
    {"stars", ".", 0, "Paused at frame", "Catch the stars"},
    {"dodger", "Space", 15, "Result", "Keep dots off"},
    {"stars", "t", 0, "Tuning", "px is the unit"},
    {"stars", ". e", 0, "Review", "Click on the bar"},
    {"dodger", "m", 0, "Model:", "A run is the game"},
    {"rhythm", "o", 0, "Calibrate", "Your taps show"},
};

static void on_every_card_the_question_mark_helps_and_escape_closes(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(cards); i++) {
        TestScreen *screen = SCREEN(cards[i].design);
        screen_type(screen, cards[i].keys);
        screen_wait(screen, cards[i].seconds);
        assert_contains(screen_text(screen), cards[i].mark);
        screen_type(screen, "?");
        assert_contains(screen_text(screen), cards[i].explained);
        screen_type(screen, "Esc");
        assert_lacks(screen_text(screen), "╭ Help");
        assert_contains(screen_text(screen), cards[i].mark);
        screen_type(screen, "Esc");
        assert_lacks(screen_text(screen), cards[i].mark);
        screen_free(screen);
    }
}

static void the_name_card_helps_and_closes_too(void **state)
{
    (void)state;
    TestScreen *screen = screen_begin();
    NameRequest *request = screen->model = memory_new(1, sizeof *request);
    screen_show(screen, SCREEN_NAME, request);
    screen_type(screen, "?");
    assert_contains(screen_text(screen), "Any name of up to 24 letters");
    screen_type(screen, "A Esc");
    assert_true(screen->ui->done);
    assert_string_equal(request->name, "");
}

static void words_that_do_not_fit_the_help_card_are_on_a_second_page(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "?");
    assert_contains(screen_text(screen), "Tab more words");
    screen_type(screen, "Tab");
    assert_contains(screen_text(screen), "Lag is the time");
    screen_type(screen, "?");
    assert_lacks(screen_text(screen), "╭ Help");
    screen_resize(screen, 80, 40);
    screen_type(screen, "?");
    assert_contains(screen_text(screen), "Lag is the time");
    assert_lacks(screen_text(screen), "more words");
}

static void a_closed_opening_card_still_waits_for_the_player(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "Esc");
    screen_wait(screen, 1);
    assert_contains(screen_text(screen), "Space start");
    assert_int_equal(screen_play(screen)->frame, 0);
    screen_type(screen, "Space");
    assert_int_equal(screen_play(screen)->state, PLAY_RUNNING);
    screen_type(screen, "n n");
    assert_contains(screen_text(screen), "How to play");
}

static void assert_field_in_sight(TestScreen *screen, const char *banner)
{
    assert_contains(screen_text(screen), banner);
    assert_field_uncovered(screen);
}

static void nothing_covers_the_field_after_taking_over(void **state)
{
    (void)state;
    for (const Mode *const *mode = modes; *mode; mode++) {
        TestScreen *screen = SCREEN((*mode)->name);
        screen_type(screen, "Space");
        screen_wait(screen, 2);
        screen_type(screen, "p e Home Right Enter");
        assert_field_in_sight(screen, "It is your turn");
        screen_type(screen, "Space");
        screen_wait(screen, 0.1);
        for (const char *const *count = WORDS("Ready: 3", "Ready: 2", "Ready: 1"); *count;
             count++) {
            assert_field_in_sight(screen, *count);
            screen_wait(screen, 0.4);
        }
        screen_type(screen, ".");
        assert_field_in_sight(screen, "Paused at frame");
        screen_free(screen);
    }
}

/* The ASCII text from the cursor on. */
static const char *text_at_cursor(TestScreen *screen)
{
    static char text[16];
    screen_text(screen);
    Cursor cursor = screen->canvas.cursor;
    assert_true(cursor.placed);
    memset(text, 0, sizeof text);
    for (int i = 0; i < COUNT_OF(text) - 1 && cursor.x + i < screen->canvas.width; i++)
        text[i] = (char)(canvas_cell(&screen->canvas, cursor.x + i, cursor.y)->glyph & 0x7f);
    return text;
}

static void the_cursor_rests_on_what_is_chosen_but_not_while_a_game_runs(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN(LOST_STARS);
    assert_starts_with(text_at_cursor(screen), "How to play");
    screen_type(screen, "t");
    assert_starts_with(text_at_cursor(screen), " gravity");
    screen_type(screen, "Down");
    assert_starts_with(text_at_cursor(screen), " width");
    screen_type(screen, "Enter 7 5 Left");
    assert_starts_with(text_at_cursor(screen), "5 ");
    screen_type(screen, "Esc Space");
    screen_text(screen);
    assert_false(screen->canvas.cursor.placed);
    screen_type(screen, "p Esc");
    assert_starts_with(text_at_cursor(screen), "Paused");
    screen_type(screen, "Space");
    screen_see(screen, "Game over");
    assert_starts_with(text_at_cursor(screen), "Result");
    screen_type(screen, "e Home");
    assert_starts_with(text_at_cursor(screen), "|");

    screen = SCREEN("progression");
    screen_type(screen, "PgDn");
    screen_text(screen);
    Cursor cursor = screen->canvas.cursor;
    assert_int_equal(canvas_cell(&screen->canvas, cursor.x, cursor.y)->glyph, U'◆');
}

static void the_opening_card_is_whole_in_the_smallest_window(void **state)
{
    (void)state;
    for (const Mode *const *mode = modes; *mode; mode++) {
        TestScreen *screen = SCREEN((*mode)->name);
        screen_resize(screen, LEAST_COLUMNS, LEAST_ROWS);
        assert_contains(screen_text(screen), (*mode)->goal);
        assert_lacks(screen_text(screen), "… │");
        screen_free(screen);
    }
}

static void the_opening_card_says_what_a_miss_costs(void **state)
{
    (void)state;
    const char *rhythm = screen_text(SCREEN("rhythm"));
    assert_contains(rhythm, "A miss costs 2 of your 10 lives");
    assert_contains(rhythm, "A hit adds 1, up to 20");
    assert_contains(screen_text(SCREEN("dodger")), "One crash ends the game");
    assert_lacks(screen_text(SCREEN("stars", "game.lives=0")), "A miss costs");
}

static void each_game_explains_each_rule_in_its_own_words(void **state)
{
    (void)state;
    TestScreen *dodger = SCREEN("dodger");
    TestScreen *stars = SCREEN("stars");
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        screen_type(dodger, "r");
        screen_type(stars, "r");
        for (const char *const *word = WORDS("miss", "Miss", " hit", "Hit"); *word; word++)
            assert_lacks(screen_text(dodger), *word);
        assert_lacks(screen_text(stars), " try");
        assert_lacks(screen_text(stars), " tries");
    }
    screen_type(dodger, "Space");
    screen_see(dodger, ", 1 crash");
    screen_type(dodger, "e");
    assert_lacks(screen_text(dodger), "miss");
    assert_contains(screen_text(SCREEN("targeting")), "Hit on the first try");
}

static void levels_that_the_rule_never_uses_are_not_listed(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("dodger");
    screen_resize(screen, 120, 40);
    assert_lacks(screen_text(screen), "Swarm");
    assert_lacks(screen_text(screen), "1 of 4");
    screen_type(screen, "r");
    assert_contains(screen_text(screen), "Swarm");
    assert_contains(screen_text(screen), "1 of 4");
}

static void assert_plain_words(const Option *options)
{
    for (; options->name; options++) {
        assert_lacks(option_allowed(options).text, "e-");
        assert_lacks(option_allowed(options).text, "e+");
        assert_lacks(options->help, " lever");
    }
}

static void no_key_is_explained_by_an_exponent_or_a_lever(void **state)
{
    (void)state;
    assert_plain_words(game_options);
    assert_plain_words(difficulty_options());
    for (const Mode *const *mode = modes; *mode; mode++)
        assert_plain_words((*mode)->options);
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "t");
    assert_contains(screen_text(screen), "0.000001 to 100");
}

static void the_bottom_line_drops_a_hint_sooner_than_a_gap(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN(LOST_STARS);
    screen_type(screen, "Space p");
    screen_see(screen,
               " e review  p pause  r rule  b bot  g forecast  t tune  / library  ? help  q quit");
    screen_type(screen, "Space");
    screen_see(screen,
               " Space play again  r rule  b bot  g forecast  t tune  / library  ? help  q quit");
    screen_see(SCREEN("progression"), "  + - spike  u undo  s save  t tune  ? help  q quit");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(on_every_card_the_question_mark_helps_and_escape_closes),
        SCREEN_TEST(the_name_card_helps_and_closes_too),
        SCREEN_TEST(words_that_do_not_fit_the_help_card_are_on_a_second_page),
        SCREEN_TEST(a_closed_opening_card_still_waits_for_the_player),
        SCREEN_TEST(nothing_covers_the_field_after_taking_over),
        SCREEN_TEST(the_cursor_rests_on_what_is_chosen_but_not_while_a_game_runs),
        SCREEN_TEST(the_opening_card_is_whole_in_the_smallest_window),
        SCREEN_TEST(the_opening_card_says_what_a_miss_costs),
        SCREEN_TEST(each_game_explains_each_rule_in_its_own_words),
        SCREEN_TEST(levels_that_the_rule_never_uses_are_not_listed),
        SCREEN_TEST(the_bottom_line_drops_a_hint_sooner_than_a_gap),
        SCREEN_TEST(no_key_is_explained_by_an_exponent_or_a_lever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
