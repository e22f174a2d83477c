/* Families, the log scale and the far-off warning in the Curve tab. */
#include "support/driver.h"

static Session *open_progression(Fixture *fixture, const char *text)
{
    return launch(fixture, WORDS(scratch_write(fixture->home, "my.ini", text)));
}

static void a_far_anchor_is_named_and_one_key_mends_it(void **state)
{
    Fixture *fixture = *state;
    Session *lab =
        open_progression(fixture, "[progression]\nlevels = 40\n[anchors]\n2 = 8\n5 = 125\n"
                                  "10 = 1000\n20 = 8000\n40 = 64000\n");
    see(lab, "Level 2 is far off");
    see(lab, "w use power");
    press(lab, "w");
    see(lab, "exponent  3");
    see_no(lab, "far off");
    press(lab, "s");
    see(lab, "Saved to");
    assert_contains(scratch_read(fixture->home, "my.ini"), "family = power\nrelative = on\n");
}

static void anchors_that_fit_no_family_are_gone_through(void **state)
{
    Session *lab = open_progression(*state, "[progression]\nlevels = 6\n[anchors]\n1 = 5\n2 = 50\n"
                                            "3 = 55\n4 = 400\n5 = 410\n6 = 3000\n");
    see(lab, "w go through every anchor");
    press(lab, "w");
    see(lab, "family    through");
    see(lab, "worst     0% off");
}

static void the_family_and_the_scale_are_switched(void **state)
{
    Session *lab = launch(*state, WORDS("progression"));
    see(lab, "family    sigmoid");
    press(lab, "c");
    see(lab, "family    power");
    press(lab, "L");
    see(lab, "Only a sigmoid has a limit");
    press(lab, "r");
    see(lab, "relative  on");
    type(lab, "rC");
    see(lab, "limit     521.02");
    see_no(lab, " 10┤");
    press(lab, "g");
    see(lab, " 10┤");
    see(lab, "linear scale");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        TEST(a_far_anchor_is_named_and_one_key_mends_it),
        TEST(anchors_that_fit_no_family_are_gone_through),
        TEST(the_family_and_the_scale_are_switched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
