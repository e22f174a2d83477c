/*
 * Follows doc/first-game.md. A row of its tables has keys or typing in `code`, and then, in
 * **bold**, what the screen comes to show.
 */
#include "base/text.h"
#include "support/panes.h"

/* The text between the next two marks, or NULL. It moves `*text` past them. */
static const char *take_between(const char **text, const char *mark)
{
    const char *start = strstr(*text, mark);
    const char *end = start ? strstr(start + strlen(mark), mark) : NULL;
    if (!end)
        return NULL;
    start += strlen(mark);
    *text = end + strlen(mark);
    return TEXT("%.*s", (int)(end - start), start);
}

static void follow_row(TestScreen *screen, const char *row)
{
    const char *presses = take_between(&row, "|");
    assert_non_null(strstr(row, "**"));
    for (const char *keys; (keys = take_between(&presses, "`"));) {
        if (key_named(keys))
            screen_type(screen, keys);
        else
            screen_write(screen, keys);
    }
    for (const char *words; (words = take_between(&row, "**"));)
        screen_see(screen, words);
}

static void every_step_shows_what_the_page_says(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars", "rhythm", "dodger", "targeting", "progression");
    int steps = 0;
    const char *page = read_text(source_path("doc/first-game.md"));
    for (const char *row = page; (row = strstr(row, "\n| `")); steps++) {
        row++;
        follow_row(screen, TEXT("%.*s", (int)strcspn(row, "\n"), row));
    }
    assert_in_range(steps, 15, 99);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {SCREEN_TEST(every_step_shows_what_the_page_says)};
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
