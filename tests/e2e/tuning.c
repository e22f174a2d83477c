/* The tuning pane and the Curve tab. */
#include <sys/stat.h>

#include "support/driver.h"

#define DESIGN(gravity)                                                                            \
    "; mine\r\n[game]\r\nmode = stars\r\n[stars]\r\ngravity = " gravity " ; gentle\r\n"            \
    "[level.Calm]\r\nfrom = 0\r\n[level.Wild]\r\nfrom = 10\r\nspeed = 1.2\r\n"

#define PROGRESSION(levels)                                                                        \
    "[progression]\nlevels = " levels "\n[anchors]\n2 = 1\n4 = 1.5\n5 = 2\n6 = 2\n7 = 3\n"         \
    "50 = 100\n100 = 500\n"

/* Wide enough for the panels to stay beside the pane. */
static Session *open_pane(Fixture *fixture, const char *design)
{
    Session *game =
        launch_with(fixture, (SessionOptions){.argv = WORDS(design), .width = 140, .height = 40});
    see(game, "How to play");
    press(game, "t");
    see(game, "Tuning");
    return game;
}

static Session *tune_own_design(Fixture *fixture)
{
    return open_pane(fixture, scratch_write(fixture->home, "my.ini", DESIGN("0.2")));
}

static void a_value_is_nudged_typed_and_undone(void **state)
{
    Session *game = tune_own_design(*state);
    see(game, "px/frame²");
    see(game, "How fast stars gather speed");
    press(game, RIGHT);
    see(game, "0.210 = 0.21 × 1");
    see(game, "Tuning (unsaved)");
    type(game, ENTER "0,5" ENTER);
    see(game, "0.500 = 0.5 × 1");
    press(game, "u");
    see(game, "0.210 = 0.21 × 1");
    press(game, "f");
    see(game, "0.200 = 0.2 × 1");
    see_no(game, "(unsaved)");
    press(game, "z");
    see(game, "0.150 = 0.15 × 1");
    press(game, ESCAPE);
    see_no(game, "Tuning");
}

static void a_number_may_start_with_its_point(void **state)
{
    Session *game = tune_own_design(*state);
    type(game, ".5" ENTER);
    see(game, "0.500 = 0.5 × 1");
}

static void the_cursor_keeps_its_key_when_the_rows_change(void **state)
{
    Session *game = tune_own_design(*state);
    click_on(game, "mode ");
    press(game, RIGHT);
    see(game, "mode stars → rhythm");
    press(game, RIGHT);
    see(game, "mode rhythm → dodger");
}

static void a_bad_value_is_refused(void **state)
{
    Session *game = tune_own_design(*state);
    type(game, "50px" ENTER);
    see(game, "Not changed:");
    see(game, "0.200 = 0.2 × 1");
}

static void levels_are_added_and_removed(void **state)
{
    Session *game = tune_own_design(*state);
    type(game, "aGale" ENTER);
    see(game, "[level.Gale]");
    see(game, "1 of 3");
    press(game, "d");
    see(game, "1 of 2");
    see_no(game, "[level.Gale]");
    press(game, "u");
    see(game, "1 of 3");
}

static void the_pane_warns_of_a_star_out_of_reach(void **state)
{
    Session *game = tune_own_design(*state);
    assert_false(session_shows(game, "Warning"));
    click_on(game, "basket_speed");
    type(game, "0.5" ENTER);
    see(game, "Warning");
}

static void saving_changes_only_the_edited_value(void **state)
{
    Fixture *fixture = *state;
    Session *game = tune_own_design(fixture);
    const char *path = scratch_path(fixture->home, "my.ini");
    assert_int_equal(chmod(path, 0640), 0);
    type(game, "0.3" ENTER "q");
    see(game, "has unsaved tuning");
    press(game, "s");
    see(game, "Saved to");
    assert_string_equal(scratch_read(fixture->home, "my.ini"), DESIGN("0.3"));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    press(game, "q");
    assert_int_equal(session_wait_exit(game), 0);
}

static void a_shipped_design_is_saved_to_the_players_folder(void **state)
{
    Fixture *fixture = *state;
    Session *game = open_pane(fixture, "stars");
    type(game, "0.25" ENTER "s");
    see(game, "Saved to");
    assert_contains(scratch_read(fixture->home, "ramplab/stars.ini"), "gravity = 0.25");
    see(launch(fixture, WORDS("stars")), "0.250 = 0.25 × 1");
}

#define FORMULAS(growth, speed)                                                                    \
    "[game]\nmode = stars\n[constants]\ngrowth = " growth "\n[ladder]\nlevels = 3\n"               \
    "from = 5 * (n - 1)\nspeed = " speed " ; steady\n"
#define HOME "\033[H"
#define DELETE "\033[3~"

static Session *tune_formulas(Fixture *fixture)
{
    return open_pane(fixture,
                     scratch_write(fixture->home, "my.ini", FORMULAS("1.19", "growth ^ n")));
}

static void formulas_are_edited_in_place_and_saved_as_formulas(void **state)
{
    Fixture *fixture = *state;
    Session *game = tune_formulas(fixture);
    press(game, RIGHT);
    press(game, RIGHT);
    see(game, "growth 1.20 → 1.21");

    click_on(game, "5 * (n - 1)");
    see(game, "By level f from");
    click_on(game, "growth ^ n");
    type(game, ENTER ")");
    press(game, ENTER);
    see(game, "Not changed:");
    see(game, "speed = growth ^ n)");
    press(game, HOME);
    type(game, "(x");
    press(game, LEFT);
    press(game, DELETE);
    press(game, END);
    type(game, "*30");
    see(game, "50┤"); /* the plot's axis, before Enter */
    type(game, BACKSPACE BACKSPACE "2" ENTER "s");
    see(game, "Saved to");
    assert_string_equal(scratch_read(fixture->home, "my.ini"), FORMULAS("1.21", "(growth ^ n)*2"));
}

static void constants_levels_and_bots_are_added_to_formulas(void **state)
{
    Session *game = tune_formulas(*state);
    press(game, "d");
    see(game, "speed still uses growth");
    type(game, "cbase = growth / 2" ENTER);
    see(game, "0.595");
    see(game, "no formula uses");
    press(game, "d");
    see(game, "base removed");
    press(game, "a");
    see(game, "1 of 4");
    type(game, "Bchild" ENTER "500" ENTER);
    see(game, "child reaction_ms 290 → 500");
    press(game, "d");
    see(game, "child removed");
}

static void each_value_is_marked_with_its_weight(void **state)
{
    Fixture *fixture = *state;
    const char *design =
        "[game]\nmode = stars\nseconds = 10\ngap = 20\nlives = 0\nmax_lives = 10\n";
    Session *game = open_pane(fixture, scratch_write(fixture->home, "my.ini", design));
    press(game, "i");
    click_on(game, "basket_width");
    see(game, "From 106.4 to 159.6, the average");
    see(game, "████");
    click_on(game, "max_lives");
    see(game, "From 8 to 12, no game of");
    press(game, "i");
    see_no(game, "none");
}

static void the_curve_tab_reads_out_any_level(void **state)
{
    Session *lab = launch(*state, WORDS("progression"));
    see(lab, "limit     521.02");
    see(lab, "Level 50");
    see(lab, "Learner");
    see(lab, "1242.74 min");
    press(lab, END);
    see(lab, "Phase     Master");
    see(lab, "18391.94 min");
}

static void the_curve_is_bent_by_hand_and_fitted_again(void **state)
{
    Session *lab = launch(*state, WORDS("progression"));
    see(lab, "Curve: fitted");
    press(lab, "L");
    see(lab, "Curve: set by hand");
    see_at_least(lab, "limit     ", 522);
    press(lab, "f");
    see(lab, "Curve: fitted");
    see(lab, "limit     521.02");
    press(lab, UP);
    see_no(lab, "limit     521.02");
    press(lab, "u");
    see(lab, "limit     521.02");
}

static void an_anchor_and_a_spike_are_saved_and_the_file_reloads(void **state)
{
    Fixture *fixture = *state;
    Session *lab =
        launch(fixture, WORDS(scratch_write(fixture->home, "my.ini", PROGRESSION("100"))));
    see(lab, "Level 50");
    press(lab, LEFT);
    see(lab, "Level 49");
    type(lab, "a+");
    see(lab, "spike ×");
    press(lab, "s");
    see(lab, "Saved to");
    assert_contains(scratch_read(fixture->home, "my.ini"), "49 = 92.");
    assert_contains(scratch_read(fixture->home, "my.ini"), "[spikes]\n49 = 1.");

    scratch_write(fixture->home, "my.ini", PROGRESSION("120"));
    see(lab, "Reloaded:");
    press(lab, END);
    see(lab, "Level 120");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(a_value_is_nudged_typed_and_undone),
        TEST(a_number_may_start_with_its_point),
        TEST(the_cursor_keeps_its_key_when_the_rows_change),
        TEST(a_bad_value_is_refused),
        TEST(levels_are_added_and_removed),
        TEST(the_pane_warns_of_a_star_out_of_reach),
        TEST(saving_changes_only_the_edited_value),
        TEST(a_shipped_design_is_saved_to_the_players_folder),
        TEST(formulas_are_edited_in_place_and_saved_as_formulas),
        TEST(constants_levels_and_bots_are_added_to_formulas),
        TEST(each_value_is_marked_with_its_weight),
        TEST(the_curve_tab_reads_out_any_level),
        TEST(the_curve_is_bent_by_hand_and_fitted_again),
        TEST(an_anchor_and_a_spike_are_saved_and_the_file_reloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
