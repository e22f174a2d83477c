/* The library, as someone browses it. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "support/class_screens.h"
#include "ui/library/library.h"
#include "ui/tour/tour.h"

static const char small_design[] = "; Rain that comes in two steps.\n\n[game]\ntitle = Wet\n"
                                   "mode = stars\n[level.Dry]\nfrom = 0\n"
                                   "[level.Soaked]\nfrom = 10\nspeed = 2\n";

static Tab *current_tab(TestScreen *screen)
{
    return &screen->app.tabs[screen->app.current];
}

static const char *row_with_cursor(TestScreen *screen)
{
    const char *row = screen_text(screen);
    assert_true(screen->canvas.cursor.placed);
    for (int y = 0; y < screen->canvas.cursor.y; y++)
        row = strchr(row, '\n') + 1;
    return TEXT("%.*s", (int)strcspn(row, "\n"), row);
}

static void open_from_library(TestScreen *screen, const char *words)
{
    screen_write(screen, TEXT("/%s\r", words));
}

static int count_described(TestScreen *screen)
{
    extern const PaneKind library_pane;
    const Pane *pane = screen->ui->panes;
    while (pane->kind != &library_pane)
        pane++;
    const Entries *entries = &((const Library *)pane->state)->entries;
    int count = 0;
    for (int i = 0; i < entries->count; i++)
        count += entries->items[i].described;
    return count;
}

static Picture picture_of(const char *argument)
{
    Draft draft;
    assert_true(draft_open(&draft, argument, NULL, &(Edits){0}, IGNORE_PROBLEMS));
    Picture *picture = until_test_ends(picture_of_design(&draft.now));
    draft_free(&draft);
    return *picture;
}

static void typing_finds_an_example_and_enter_opens_it_in_a_tab(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_see(screen, "/ library");
    screen_write(screen, "/TETR");
    assert_contains(row_with_cursor(screen), "Tetris's curve");
    assert_contains(row_with_cursor(screen), "The speed curve of Tetris");
    assert_lacks(screen_text(screen), "Rhythm lanes");
    screen_type(screen, "Enter");
    assert_int_equal(screen->app.tab_count, 2);
    assert_string_equal(current_tab(screen)->draft.source.name, "tetris");

    /* What is open already is gone to. */
    open_from_library(screen, "stars");
    assert_int_equal(screen->app.tab_count, 2);
    assert_int_equal(screen->app.current, 0);

    screen_write(screen, "/qqq\r");
    screen_see(screen, "Nothing has all of those words.");
    screen_type(screen, "Right Down End ?");
    screen_see(screen, "previous, next shelf");
    screen_type(screen, "Esc Esc");
    screen_see(screen, "How to play");
    assert_false(screen->ui->done);
}

static void it_starts_a_game_of_ones_own_and_points_to_the_class(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    open_from_library(screen, "own game");
    screen_see(screen, "Catch each ball in the zone.");
    assert_contains(read_text("my-game.lua"), "function game.step");
    open_from_library(screen, "teach students");
    screen_see(screen, "ramplab host: note: quit first");
}

static void every_shipped_entry_has_a_line_and_a_picture(void **state)
{
    (void)state;
    Library library = {0};
    library_list(&library, &(User){.player = "tester"});
    assert_in_range(library.entries.count, 25, 99);
    for (int i = 0; i < library.entries.count; i++) {
        assert_int_equal(library_find(&library, i, 1), i);
        const Entry *entry = library_pictured(&library, i);
        assert_int_equal(!entry->picture, entry->shelf == &shelves[SHELF_GUIDES]);
        assert_true(strlen(entry->about) > 20);
    }
    library_free(&library);
}

static void a_picture_follows_the_rule_up_the_ladder(void **state)
{
    (void)state;
    write_text("wet.ini", small_design);
    Picture wet = picture_of("wet.ini");
    assert_string_equal(wet.end.text, "13 points");
    assert_string_equal(wet.bottom.text, "Dry");
    assert_string_equal(wet.top.text, "Soaked");
    for (int i = 0; i < PICTURE_POINTS; i++)
        assert_near(wet.heights[i], 13.0 * i / PICTURE_POINTS >= 10, 0);

    /* Tiers reach 1000, 2000, 4000 and 8000 km, and then anywhere. */
    Picture tiers = picture_of("targeting");
    assert_near(tiers.heights[0], 0, 0);
    assert_near(tiers.heights[PICTURE_POINTS - 1], 1, 0);
    assert_string_equal(picture_of("targeting-classic").caption, "The level does not rise");

    Picture dots = picture_of("dodger");
    assert_string_equal(dots.top.text, "32 dots");
    assert_near(dots.heights[0], 0, 0);
    assert_near(dots.heights[10], 0.55, 0.1);
    assert_near(dots.heights[PICTURE_POINTS - 1], 1, 0.01);
}

static void the_folder_lists_designs_and_nothing_else(void **state)
{
    (void)state;
    write_text("Crème.ini", small_design);
    write_text("broken.ini", "[game]\nmode = stars\ngap = 50px\n");
    write_text("scripted.ini", "[game]\nscript = pipe.lua\n");
    write_text("php.ini", "[PHP]\nengine = On\n[game]\nlanguage = en\n");
    write_text("folder.ini/inside.ini", small_design);
    write_text("config/ramplab/kept.ini", small_design);
    assert_int_equal(mkfifo("pipe.ini", 0600), 0);
    assert_int_equal(mkfifo("pipe.lua", 0600), 0);
    assert_int_equal(mkfifo("config/ramplab/rhythm.ini", 0600), 0);
    assert_int_equal(symlink("pipe.ini", "link.ini"), 0);
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "/");
    screen_click_on(screen, "This folder");
    assert_contains(row_with_cursor(screen), "Crème.ini");
    assert_contains(row_with_cursor(screen), "Wet. Rain that comes in two");
    screen_type(screen, "Down");
    assert_contains(row_with_cursor(screen), "✗ broken.ini");
    screen_see(screen, "broken.ini:3: error: ");
    screen_type(screen, "Enter Down");
    assert_int_equal(screen->app.tab_count, 1);
    screen_see(screen, "pipe.lua: error: this is not a regular file");
    screen_type(screen, "Down");
    assert_contains(row_with_cursor(screen), "kept");

    /* It may change between being listed and being opened. */
    screen_write(screen, "creme");
    assert_contains(row_with_cursor(screen), "Crème.ini");
    assert_int_equal(rename("pipe.ini", "Crème.ini"), 0);
    screen_type(screen, "Enter");
    screen_see(screen, "Crème.ini is no longer there to open");
}

static void only_what_is_shown_is_read_until_a_search_needs_more(void **state)
{
    (void)state;
    for (int i = 0; i < 600; i++)
        write_text(TEXT("d%03d.ini", i),
                   i == 500 ? replaced(small_design, "Wet", "Needle") : small_design);
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "/ End");
    assert_contains(row_with_cursor(screen), "d599.ini");
    assert_in_range(count_described(screen), 15, 30);
    screen_write(screen, "needle");
    screen_see(screen, "d500.ini");
    screen_type(screen, "Enter");
    assert_string_equal(current_tab(screen)->draft.source.name, "d500");
}

static void an_earlier_game_is_replayed_in_one_tab(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars", "game.lives=1", "game.warm_up_seconds=0");
    for (int game = 0; game < 2; game++) {
        screen_type(screen, "1 n Space");
        while (screen_play(screen)->state != PLAY_OVER)
            screen_wait(screen, 0.5);
        screen_type(screen, "/ Home Left");
        assert_contains(row_with_cursor(screen), "stars");
        assert_contains(row_with_cursor(screen), "Score ");
        screen_see(screen, "How hard this game became");
        screen_type(screen, "Enter");
        assert_int_equal(screen->app.tab_count, 2);
        assert_int_equal(current_tab(screen)->review->last_frame, screen_play(screen)->frame);
        screen_see(screen, "2 Replay");
    }
}

static void the_tour_opens_beside_the_games_at_any_chapter(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen->app.user.seed = 77;
    screen_type(screen, "/");
    screen_click_on(screen, "Speed follows the streak");
    screen_click_on(screen, "Speed follows the streak");
    screen_see(screen, "2 of 6");
    screen_type(screen, "1 Enter");
    assert_int_equal(current_tab(screen)->tour->chapter, 0);
    assert_int_equal(current_tab(screen)->tour->step, 1);
    screen_see(screen, "Tab other tabs");
    screen_type(screen, "Tab n");
    screen_see(screen, "2 Tour");
    screen_see(screen, "seed 77");
}

static void a_tenth_tab_takes_the_place_of_one_that_can_be_spared(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars", "rhythm", "dodger", "targeting", "progression", "saga",
                                "stars-flow", "rhythm-flow");
    open_from_library(screen, "tetris");
    assert_int_equal(screen->app.tab_count, MOST_TABS);
    screen_see(screen, "9 Tetris");
    open_from_library(screen, "dinosaur");
    screen_see(screen, "All 9 tabs are in use. Enter again");
    assert_string_equal(current_tab(screen)->draft.source.name, "tetris");
    screen_type(screen, "Enter");
    assert_string_equal(screen->app.tabs[8].draft.source.name, "dinosaur");

    Edits edits = {0};
    edits_set(&edits, "game", "lives", "2");
    assert_true(tab_edit(current_tab(screen), &edits));
    open_from_library(screen, "tetris\r\r");
    screen_see(screen, "dinosaur has unsaved tuning");
    assert_string_equal(screen->app.tabs[8].draft.source.name, "dinosaur");
}

static void a_game_waits_behind_the_library(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "Space");
    screen_wait(screen, 4);
    screen_type(screen, "/");
    screen_wait(screen, 1);
    assert_int_equal(screen_play(screen)->state, PLAY_PAUSED);
}

static void a_class_has_no_library(void **state)
{
    (void)state;
    assert_true(file_make_folders("board", FILE_USUAL));
    TestScreen *teacher = teacher_screen("stars");
    TestScreen *student = student_screen("Ada");
    screen_type(teacher, "o");
    screen_see(student, "How to play");
    screen_type(student, "/ Ctrl-O");
    screen_type(teacher, "/ Ctrl-O");
    assert_lacks(screen_text(student), "ibrary");
    assert_lacks(screen_text(teacher), "ibrary");
}

static void a_keymap_that_uses_the_slash_keeps_it(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    assert_true(keymap_parse(&screen->ui->keymap, bytes_of("[game]\nbot = /\n"), "keymap.conf",
                             IGNORE_PROBLEMS));
    assert_contains(screen_text(screen), "Ctrl-O library");
    screen_type(screen, "/");
    assert_non_null(screen_play(screen)->bot);
    screen_type(screen, "Ctrl-O");
    screen_see(screen, "Type to search");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(typing_finds_an_example_and_enter_opens_it_in_a_tab),
        SCREEN_TEST(it_starts_a_game_of_ones_own_and_points_to_the_class),
        SCREEN_TEST(every_shipped_entry_has_a_line_and_a_picture),
        SCREEN_TEST(a_picture_follows_the_rule_up_the_ladder),
        SCREEN_TEST(the_folder_lists_designs_and_nothing_else),
        SCREEN_TEST(only_what_is_shown_is_read_until_a_search_needs_more),
        SCREEN_TEST(an_earlier_game_is_replayed_in_one_tab),
        SCREEN_TEST(the_tour_opens_beside_the_games_at_any_chapter),
        SCREEN_TEST(a_tenth_tab_takes_the_place_of_one_that_can_be_spared),
        SCREEN_TEST(a_game_waits_behind_the_library),
        SCREEN_TEST(a_class_has_no_library),
        SCREEN_TEST(a_keymap_that_uses_the_slash_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
