/* The walls that `check` finds by letting bots play. */
#include "support/command.h"

#define LONG_LADDER "[ladder]\nlevels = 1000\nfrom = n - 1\n"

static const char *warnings_of(const char *arguments)
{
    Result result = ramplab(TEXT("check --strict %s", arguments));
    assert_int_equal(result.status, 1);
    return result.err;
}

static void a_wall_is_named_with_its_shares_and_its_line(void **state)
{
    (void)state;
    const char *flags = "stars --set level.Meteors.spawn=2.5 --set level.Meteors.from=50";
    assert_string_equal(
        warnings_of(flags),
        "--set level.Meteors.spawn=2.5: warning: a wall at Meteors: held there for 30 s, the "
        "average bot loses 100% of its games, against 2% just before; make the step in spawn "
        "smaller, or add a level between\n");
    assert_contains(output_of(TEXT("check %s", flags)), "valid, with 1 warning");
}

static void any_lever_or_setting_of_any_game_can_make_one(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"stars --set level.Meteors.window=0.7", "a wall at Meteors", "step in window"},
        {"stars --set stars.gravity=0.25 --set difficulty.rule=tiers", "a wall at Meteors",
         "loses"},
        {"stars --set level.Meteors.spawn=2.5 --set game.lives=30", "a wall at Meteors",
         "for 60 s"},
        {"rhythm --set level.4x.speed=3", "a wall at 4x", "step in speed"},
        {"dodger --set level.Swarm.window=0.4", "a wall at Swarm", "step in window"},
        {"targeting --set 'level.Tier 3.spawn=12'", "a wall at Tier 3",
         "misses 100% of its attempts"},
        {"dodger --set game.gap=3", "--set game.gap=3: warning: a wall at Drift",
         "the expert bot"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *warnings = warnings_of(cases[i][0]);
        assert_contains(warnings, cases[i][1]);
        assert_contains(warnings, cases[i][2]);
    }
}

static void a_rule_that_climbs_by_small_parts_makes_it_a_slope(void **state)
{
    (void)state;
    const char *flags = "stars --set level.Meteors.spawn=2.5 --set difficulty.rule=flow";
    output_of(TEXT("check --strict %s", flags));
    assert_contains(warnings_of(TEXT("%s --set difficulty.step=3", flags)), "a wall at Meteors");
}

static void the_largest_steps_of_a_long_ladder_are_tried_first(void **state)
{
    (void)state;
    write_text("long.ini", "[game]\nmode = stars\ngap = 80\n" LONG_LADDER "spawn = 1 + n / 9000\n"
                           "window = n < 900 ? 1 : 0.42\n");
    Result result = ramplab("check long.ini");
    assert_contains(result.err, "long.ini:8: warning: a wall at level 900");
    assert_contains(result.out, "the bots had no time for its");
}

/* Every other level is a wall, so the work runs out in the middle of one. */
static void the_last_wall_found_blames_the_right_lever(void **state)
{
    (void)state;
    write_text("long.ini", "[game]\nmode = stars\ngap = 80\n" LONG_LADDER "spawn = 1 + n / 9000\n"
                           "window = mod(n, 2) ? 1 : 0.42\n");
    for (int lives = 2; lives <= 3; lives++) {
        const char *warnings = warnings_of(TEXT("long.ini --set game.lives=%d", lives));
        assert_contains(warnings, "step in window");
        assert_null(strstr(warnings, "step in spawn"));
    }
}

static void no_example_has_a_wall(void **state)
{
    (void)state;
    output_of(
        "check --strict dinosaur-ramp dodger-table rhythm-dense rhythm-flow rhythm-tiers "
        "risk-of-rain "
        "saga stars-flow stars-sigmoid stars-streak targeting-classic targeting-streak tetris");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(a_wall_is_named_with_its_shares_and_its_line),
        COMMAND_TEST(any_lever_or_setting_of_any_game_can_make_one),
        COMMAND_TEST(a_rule_that_climbs_by_small_parts_makes_it_a_slope),
        COMMAND_TEST(the_largest_steps_of_a_long_ladder_are_tried_first),
        COMMAND_TEST(the_last_wall_found_blames_the_right_lever),
        COMMAND_TEST(no_example_has_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
