/* Input that the network or a slip of the hand has mangled never acts as commands. */
#include "support/driver.h"

enum { QUEUED_KEYS = 200 };

/* Help is on screen only once all that came before it has been dealt with. */
static void assert_unharmed(Session *game)
{
    press(game, "?");
    see(game, "next rule");
    press(game, "?");
    see(game, "Level  Drizzle");
    see(game, "Difficulty: table");
    assert_false(session_ended(game));
}

/* An arrow in the basket shows that it is rolling. */
static void assert_basket_at_rest(Session *game)
{
    see_no(game, "►");
    see_no(game, "◄");
}

static void a_lone_escape_does_nothing(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, ESCAPE);
    session_run_for(game, 0.1);
    assert_unharmed(game);
}

static void a_split_arrow_is_still_an_arrow(void **state)
{
    Fixture *fixture = *state;
    Session *game = begin_endless_game(fixture, (SessionOptions){0});
    press(game, "]");
    see(game, "Level  Shower");

    /* A terminal never puts a reply in the middle of a key. */
    session_set_replies(game, REPLIES_HELD);
    press(game, ESCAPE);
    session_run_for(game, 0.1);
    type(game, "[C");
    session_set_replies(game, REPLIES_SENT);
    if (!fixture->paused)
        see(game, "►");

    /* Had the "[" counted as a key, this would lead back to Shower. */
    press(game, "]");
    see(game, "Level  Storm");
}

static void queued_keys_are_dropped(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    char keys[QUEUED_KEYS + 1] = "";
    for (int i = 0; i < QUEUED_KEYS; i++)
        keys[i] = "qq]rd"[i % 5];
    press(game, "a");
    press(game, keys);
    see(game, "Paused");
    assert_basket_at_rest(game);
    assert_unharmed(game);
}

static void a_paste_is_dropped_however_short(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, "a");
    press(game, "\033[200~]dqq\033[201~");
    see(game, "Paused");
    assert_basket_at_rest(game);
    assert_unharmed(game);
}

static void the_tail_of_a_paste_that_a_stall_has_split_is_dropped(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, "qq]\033[201~");
    see(game, "Paused");
    assert_unharmed(game);
}

static void words_are_dropped_where_a_paste_is_not_marked(void **state)
{
    Session *game = begin_endless_game(*state, (SessionOptions){0});
    press(game, "a[1] = qq");
    see(game, "Paused");
    assert_unharmed(game);
}

static void a_paste_is_text_in_a_prompt(void **state)
{
    Session *game = launch(*state, WORDS("stars"));
    see(game, "How to play");
    type(game, "t" ENTER);
    press(game, "\033[200~0.25\033[201~");
    press(game, ENTER);
    see(game, "→ 0.25");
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

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        IN_PLAY_AND_PAUSED(a_lone_escape_does_nothing),
        IN_PLAY_AND_PAUSED(a_split_arrow_is_still_an_arrow),
        IN_PLAY_AND_PAUSED(queued_keys_are_dropped),
        IN_PLAY_AND_PAUSED(a_paste_is_dropped_however_short),
        IN_PLAY_AND_PAUSED(words_are_dropped_where_a_paste_is_not_marked),
        IN_PLAY_AND_PAUSED(the_tail_of_a_paste_that_a_stall_has_split_is_dropped),
        TEST(a_paste_is_text_in_a_prompt),
        TEST(a_click_starts_the_game_and_the_mouse_and_keys_steer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
