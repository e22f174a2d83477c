/* The tuning pane and the Curve tab. */
#include <sys/stat.h>

#include "support/designs.h"
#include "support/panes.h"

#define DESIGN(gravity)                                                                            \
    "; mine\r\n[game]\r\nmode = stars\r\n[stars]\r\ngravity = " gravity " ; gentle\r\n"            \
    "[level.Calm]\r\nfrom = 0\r\n[level.Wild]\r\nfrom = 10\r\nspeed = 1.2\r\n"

#define PROGRESSION(levels)                                                                        \
    "[progression]\nlevels = " levels "\n[anchors]\n2 = 1\n4 = 1.5\n5 = 2\n6 = 2\n7 = 3\n"         \
    "50 = 100\n100 = 500\n"

static const char *my_file(const char *text)
{
    write_text("my.ini", text);
    return "my.ini";
}

/* Wide enough for the panels to stay beside the pane. */
static TestScreen *open_pane(const char *design)
{
    TestScreen *game = SCREEN(design);
    screen_resize(game, 140, 40);
    screen_see(game, "How to play");
    screen_type(game, "t");
    screen_see(game, "Tuning");
    return game;
}

static TestScreen *tune_own_design(void)
{
    return open_pane(my_file(DESIGN("0.2")));
}

static void del_goes_back_to_the_designs_own_value(void **state)
{
    (void)state;
    TestScreen *game = open_pane("stars");
    const Draft *draft = &screen_tab(game)->draft;
    screen_click_on(game, "basket_width");
    screen_see(game, "Del: back to 140");
    screen_type(game, "Right Right Del");
    assert_string_equal(value_of(draft, "stars.basket_width"), "140");
    assert_int_equal(draft_unsaved_count(draft), 0);
    screen_type(game, "Del");
    screen_see(game, "has the design's own value");
    assert_string_equal(value_of(draft, "stars.basket_width"), "140");
    screen_write(game, "\r-\r");
    assert_string_equal(value_of(draft, "stars.basket_width"), "133");
    screen_type(game, "Del");
    assert_string_equal(value_of(draft, "stars.basket_width"), "140");
}

static void del_gives_a_key_that_the_file_lacks_its_default(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_click_on(game, "basket_width");
    screen_see(game, "Del: back to 133");
    screen_type(game, "Right Del");
    assert_string_equal(value_of(&screen_tab(game)->draft, "stars.basket_width"), "133");
    assert_int_equal(draft_unsaved_count(&screen_tab(game)->draft), 0);
}

static void a_value_is_nudged_typed_and_undone(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_see(game, "px/frame²");
    screen_see(game, "How fast stars gather speed");
    screen_type(game, "Right");
    screen_see(game, "0.210 = 0.21 × 1");
    screen_see(game, "Tuning (unsaved)");
    screen_write(game, "\r0,5\r");
    screen_see(game, "0.500 = 0.5 × 1");
    screen_type(game, "u");
    screen_see(game, "0.210 = 0.21 × 1");
    screen_type(game, "f");
    screen_see(game, "0.200 = 0.2 × 1");
    screen_see_no(game, "(unsaved)");
    screen_type(game, "z");
    screen_see(game, "0.150 = 0.15 × 1");
    screen_type(game, "Esc");
    screen_see_no(game, "Tuning");
}

static void a_number_may_start_with_its_point(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_write(game, ".5\r");
    screen_see(game, "0.500 = 0.5 × 1");
}

static void the_cursor_keeps_its_key_when_the_rows_change(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_click_on(game, "mode ");
    screen_type(game, "Right");
    screen_see(game, "mode stars → rhythm");
    screen_type(game, "Right");
    screen_see(game, "mode rhythm → dodger");
}

static void a_bad_value_is_refused(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_write(game, "50px\r");
    screen_see(game, "Not changed:");
    screen_see(game, "0.200 = 0.2 × 1");
}

static void levels_are_added_and_removed(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    screen_write(game, "aGale\r");
    screen_see(game, "[level.Gale]");
    screen_see(game, "1 of 3");
    screen_type(game, "d");
    screen_see(game, "1 of 2");
    screen_see_no(game, "[level.Gale]");
    screen_type(game, "u");
    screen_see(game, "1 of 3");
}

static void the_pane_warns_of_a_star_out_of_reach(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    assert_false(screen_shows(game, "Warning"));
    screen_click_on(game, "basket_speed");
    screen_write(game, "0.5\r");
    screen_see(game, "Warning");
}

static void saving_changes_only_the_edited_value(void **state)
{
    (void)state;
    TestScreen *game = tune_own_design();
    assert_int_equal(chmod("my.ini", 0640), 0);
    screen_write(game, "0.3\rq");
    screen_see(game, "has unsaved tuning");
    screen_type(game, "s");
    screen_see(game, "Saved to");
    assert_string_equal(read_text("my.ini"), DESIGN("0.3"));
    struct stat status;
    assert_int_equal(stat("my.ini", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    screen_type(game, "q");
    assert_true(game->ui->done);
}

static void a_shipped_design_is_saved_to_the_players_folder(void **state)
{
    (void)state;
    TestScreen *game = open_pane("stars");
    screen_write(game, "0.25\rs");
    screen_see(game, "Saved to");
    assert_contains(read_text("config/ramplab/stars.ini"), "gravity = 0.25");
    screen_see(SCREEN("stars"), "0.250 = 0.25 × 1");
}

#define FORMULAS(growth, speed)                                                                    \
    "[game]\nmode = stars\n[constants]\ngrowth = " growth "\n[ladder]\nlevels = 3\n"               \
    "from = 5 * (n - 1)\nspeed = " speed " ; steady\n"

static TestScreen *tune_formulas(void)
{
    return open_pane(my_file(FORMULAS("1.19", "growth ^ n")));
}

static void formulas_are_edited_in_place_and_saved_as_formulas(void **state)
{
    (void)state;
    TestScreen *game = tune_formulas();
    screen_type(game, "Right");
    screen_type(game, "Right");
    screen_see(game, "growth 1.20 → 1.21");

    screen_click_on(game, "5 * (n - 1)");
    screen_see(game, "By level  f from");
    screen_click_on(game, "growth ^ n");
    screen_write(game, "\r)");
    screen_type(game, "Enter");
    screen_see(game, "Not changed:");
    screen_see(game, "speed = growth ^ n)");
    screen_type(game, "Home");
    screen_write(game, "(x");
    screen_type(game, "Left");
    screen_type(game, "Del");
    screen_type(game, "End");
    screen_write(game, "*30");
    screen_see(game, "50┤"); /* the plot's axis, before Enter */
    screen_write(game, "\177"
                       "\177"
                       "2"
                       "\r"
                       "s");
    screen_see(game, "Saved to");
    assert_string_equal(read_text("my.ini"), FORMULAS("1.21", "(growth ^ n)*2"));
}

static void constants_levels_and_bots_are_added_to_formulas(void **state)
{
    (void)state;
    TestScreen *game = tune_formulas();
    screen_type(game, "d");
    screen_see(game, "speed still uses growth");
    screen_write(game, "cbase = growth / 2\r");
    screen_see(game, "0.595");
    screen_see(game, "no formula uses");
    screen_type(game, "d");
    screen_see(game, "base removed");
    screen_type(game, "a");
    screen_see(game, "1 of 4");
    screen_write(game, "Bchild\r500\r");
    screen_see(game, "child reaction_ms 290 → 500");
    screen_type(game, "d");
    screen_see(game, "child removed");
}

static void each_value_is_marked_with_its_weight(void **state)
{
    (void)state;
    const char *design =
        "[game]\nmode = stars\nseconds = 10\ngap = 20\nlives = 0\nmax_lives = 10\n";
    TestScreen *game = open_pane(my_file(design));
    screen_type(game, "i");
    screen_click_on(game, "basket_width");
    screen_see(game, "From 106.4 to 159.6, the average");
    screen_see(game, "■■■■");
    screen_click_on(game, "max_lives");
    screen_see(game, "From 8 to 12, no game of");
    screen_type(game, "i");
    screen_see_no(game, "none");
}

static void the_curve_tab_reads_out_any_level(void **state)
{
    (void)state;
    TestScreen *lab = SCREEN("progression");
    screen_see(lab, "limit     521.02");
    screen_see(lab, "Level 50");
    screen_see(lab, "Learner");
    screen_see(lab, "1242.74 min");
    screen_type(lab, "End");
    screen_see(lab, "Phase     Master");
    screen_see(lab, "18391.94 min");
}

static void the_curve_is_bent_by_hand_and_fitted_again(void **state)
{
    (void)state;
    TestScreen *lab = SCREEN("progression");
    screen_see(lab, "Curve: fitted");
    screen_type(lab, "L");
    screen_see(lab, "Curve: set by hand");
    screen_see_at_least(lab, "limit     ", 522);
    screen_type(lab, "f");
    screen_see(lab, "Curve: fitted");
    screen_see(lab, "limit     521.02");
    screen_type(lab, "Up");
    screen_see_no(lab, "limit     521.02");
    screen_type(lab, "u");
    screen_see(lab, "limit     521.02");
}

static void an_anchor_and_a_spike_are_saved_and_the_file_reloads(void **state)
{
    (void)state;
    TestScreen *lab = SCREEN(my_file(PROGRESSION("100")));
    screen_see(lab, "Level 50");
    screen_type(lab, "Left");
    screen_see(lab, "Level 49");
    screen_write(lab, "a+");
    screen_see(lab, "spike ×");
    screen_type(lab, "s");
    screen_see(lab, "Saved to");
    assert_contains(read_text("my.ini"), "49 = 92.");
    assert_contains(read_text("my.ini"), "[spikes]\n49 = 1.");

    write_text("my.ini", PROGRESSION("120"));
    screen_see(lab, "Reloaded:");
    screen_type(lab, "End");
    screen_see(lab, "Level 120");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_value_is_nudged_typed_and_undone),
        SCREEN_TEST(del_goes_back_to_the_designs_own_value),
        SCREEN_TEST(del_gives_a_key_that_the_file_lacks_its_default),
        SCREEN_TEST(a_number_may_start_with_its_point),
        SCREEN_TEST(the_cursor_keeps_its_key_when_the_rows_change),
        SCREEN_TEST(a_bad_value_is_refused),
        SCREEN_TEST(levels_are_added_and_removed),
        SCREEN_TEST(the_pane_warns_of_a_star_out_of_reach),
        SCREEN_TEST(saving_changes_only_the_edited_value),
        SCREEN_TEST(a_shipped_design_is_saved_to_the_players_folder),
        SCREEN_TEST(formulas_are_edited_in_place_and_saved_as_formulas),
        SCREEN_TEST(constants_levels_and_bots_are_added_to_formulas),
        SCREEN_TEST(each_value_is_marked_with_its_weight),
        SCREEN_TEST(the_curve_tab_reads_out_any_level),
        SCREEN_TEST(the_curve_is_bent_by_hand_and_fitted_again),
        SCREEN_TEST(an_anchor_and_a_spike_are_saved_and_the_file_reloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
