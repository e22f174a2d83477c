/* Families of curves, and the warning of a poor fit, in the Curve tab. */
#include "support/panes.h"

static TestScreen *open_progression(const char *text)
{
    write_text("my.ini", text);
    return SCREEN("my.ini");
}

static void a_far_anchor_is_named_and_one_key_mends_it(void **state)
{
    (void)state;
    TestScreen *screen = open_progression("[progression]\nlevels = 40\n[anchors]\n2 = 8\n5 = 125\n"
                                          "10 = 1000\n20 = 8000\n40 = 64000\n");
    assert_contains(screen_text(screen), "Level 2 is far off");
    assert_contains(screen_text(screen), "× too high");
    assert_contains(screen_text(screen), "w use power");
    screen_type(screen, "w");
    assert_contains(screen_text(screen), "exponent  3");
    assert_lacks(screen_text(screen), "far off");
    screen_type(screen, "s");
    assert_contains(screen_text(screen), "Saved to");
    assert_contains(read_text("my.ini"), "family = power\nrelative = on\n");
    screen_free(screen);
}

static void anchors_that_fit_no_family_are_gone_through(void **state)
{
    (void)state;
    TestScreen *screen = open_progression("[progression]\nlevels = 6\n[anchors]\n1 = 5\n2 = 50\n"
                                          "3 = 55\n4 = 400\n5 = 410\n6 = 3000\n");
    assert_contains(screen_text(screen), "w go through every anchor");
    screen_type(screen, "w");
    assert_contains(screen_text(screen), "family    through");
    assert_contains(screen_text(screen), "worst     0% off");
    screen_free(screen);
}

static void the_read_out_shows_the_rounded_cost(void **state)
{
    (void)state;
    TestScreen *screen = open_progression("[progression]\nlevels = 3\nfamily = through\n"
                                          "round_to = 50\n[anchors]\n1 = 1\n2 = 124.7\n3 = 200\n");
    assert_contains(screen_text(screen), "Earns     1250 XP");
    assert_contains(screen_text(screen), "Takes     125 min");
    screen_type(screen, "s");
    assert_contains(screen_text(screen), "ramplab export");
    screen_free(screen);
}

static void a_click_on_the_chart_moves_the_cursor(void **state)
{
    (void)state;
    TestScreen *screen = open_progression("[progression]\nlevels = 9\nfamily = through\n"
                                          "[anchors]\n1 = 5\n9 = 85\n");
    screen_type(screen, "Home");
    assert_contains(screen_text(screen), "Level 1 ");
    screen_click_on(screen, "Master");
    assert_contains(screen_text(screen), "Level 8 ");
    screen_free(screen);
}

static void the_family_and_the_scale_are_switched(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("progression");
    assert_contains(screen_text(screen), "family    sigmoid");
    screen_type(screen, "c");
    assert_contains(screen_text(screen), "family    power");
    screen_type(screen, "L");
    assert_contains(screen_text(screen), "Only a sigmoid has a limit");
    screen_type(screen, "r");
    assert_contains(screen_text(screen), "relative  on");
    screen_type(screen, "r C");
    assert_contains(screen_text(screen), "limit     521.02");
    assert_lacks(screen_text(screen), " 10┤");
    screen_type(screen, "g");
    assert_contains(screen_text(screen), " 10┤");
    assert_contains(screen_text(screen), "linear scale");
    screen_free(screen);
}

/* Level 2 is 1 and fitted as 1.48, which rounds to it. Level 4 is 1.5 and fitted as 1.78. */
static void the_worst_miss_agrees_with_the_warning(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("progression");
    assert_contains(screen_text(screen), "worst     19% off");
    assert_lacks(screen_text(screen), "far off");
    screen_free(screen);
    screen = open_progression("[anchors]\n1 = 2\n50 = 40\n100 = 60\n");
    assert_contains(screen_text(screen), "worst     untested");
    screen_free(screen);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_far_anchor_is_named_and_one_key_mends_it),
        SCRATCH_TEST(anchors_that_fit_no_family_are_gone_through),
        SCRATCH_TEST(the_read_out_shows_the_rounded_cost),
        SCRATCH_TEST(a_click_on_the_chart_moves_the_cursor),
        SCRATCH_TEST(the_family_and_the_scale_are_switched),
        SCRATCH_TEST(the_worst_miss_agrees_with_the_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
