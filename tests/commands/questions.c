/* `compare`, `sensitivity` and `tune`. */
#include <math.h>

#include "support/command.h"

#define TUNE "tune my.ini --games 200 --seconds 60 --vary game.gap=10:100 "

static void compare_judges_a_change_or_a_second_file_alike(void **state)
{
    (void)state;
    const char *flags = "--games 100 --seconds 60 --bot novice --format csv";
    const char *csv = output_of(TEXT("compare my.ini --set game.gap=25 %s", flags));
    assert_columns(csv, "bot,metric,a,b,difference,low,high,verdict");
    assert_int_equal(count_rows(csv), 3);
    assert_string_equal(cell(csv, 0, "metric"), "seconds");
    assert_string_equal(cell(csv, 0, "verdict"), "harder");
    assert_near(number(csv, 0, "difference"), number(csv, 0, "b") - number(csv, 0, "a"), 1e-6);
    write_text("b.ini", replaced(sample_design, "50", "25"));
    assert_string_equal(output_of(TEXT("compare my.ini b.ini %s --jobs 3", flags)), csv);
    assert_string_equal(cell(output_of(TEXT("compare b.ini my.ini %s", flags)), 0, "verdict"),
                        "easier");
}

static void compare_says_why_it_has_no_verdict(void **state)
{
    (void)state;
    assert_contains(output_of("compare my.ini --set game.title=x --games 10 --seconds 9"),
                    "novice: every game went the same way");
    assert_contains(output_of("compare my.ini --set game.gap=9 --games 3"),
                    "too few games to tell");
    assert_contains(failure_of("compare my.ini", 2), "two designs, or one and a change");
    assert_contains(failure_of("compare my.ini my.ini --metric frames", 2), "no such metric");
    assert_contains(failure_of("compare my.ini my.ini --bot novise", 2), "novice");
}

static void compare_says_how_large_a_difference_is_and_where(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"stars --set level.Drizzle.window=3", "B is barely harder: its time alive is 1.5% less, "
                                               "and the difference arises mostly at Shower."},
        {"stars --set level.Meteors.from=50",
         "B is much easier: its time alive is 39% more, and the difference arises mostly in the "
         "time spent at Storm."},
        {"targeting --set 'level.Tier 2.window=0.5'",
         "B is harder: its hit rate is 19% less, and the difference arises mostly at Tier 2."}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(output_of(TEXT("compare %s --bot novice", cases[i][0])), cases[i][1]);
}

static void sensitivity_does_not_deny_an_effect_that_its_table_shows(void **state)
{
    (void)state;
    const char *text = output_of("sensitivity stars --games 60 --vary game.seconds=1:100");
    assert_contains(text,
                    "have a clear effect, but make the game no harder or easier:\n  game.seconds");
    assert_lacks(text, "No effect stands out");
}

static void sensitivity_lists_the_largest_effect_first_and_draws_it(void **state)
{
    (void)state;
    const char *command = "sensitivity my.ini --games 30 --seconds 60 --bot novice --vary "
                          "stars.gravity --vary game.lives=1:9 --vary difficulty.target";
    const char *csv = output_of(TEXT("%s --format csv --svg t.svg", command));
    assert_columns(csv, "key,bot,metric,from,to,at_from,at_to,effect");
    assert_int_equal(count_rows(csv), 3);
    assert_string_equal(cell(csv, 0, "key"), "game.lives");
    assert_near(number(csv, 0, "to"), 9, 0);
    assert_near(number(csv, 1, "from"), 0.12, 0);
    assert_near(number(csv, 1, "to"), 0.18, 0);
    assert_string_equal(cell(csv, 2, "verdict"), "none");
    assert_contains(read_text("t.svg"), "Rain &amp; &lt;hail&gt;");
    assert_contains(read_text("t.svg"), "game.lives");
    const char *text = output_of(command);
    assert_contains(text, "▒│█");
    assert_contains(text, "did not change it in any game:\n  difficulty.target");
    assert_contains(failure_of("sensitivity my.ini --vary game.seconds", 1), "give it a range");
}

/* The value of gap in a tuned design that differs from the sample in nothing else. */
static double tuned_gap(const char *design)
{
    assert_contains(design, "gap = ");
    const char *value = strstr(design, "gap = ") + strlen("gap = ");
    const char *gap = TEXT("%.*s", (int)strcspn(value, " "), value);
    assert_string_equal(design, replaced(sample_design, "50", gap));
    return strtod(gap, NULL);
}

static const char *sim_of(const char *design)
{
    write_text("tuned.ini", design);
    return output_of("sim tuned.ini --seconds 60 --format csv --bot novice --seed 77");
}

static void tune_meets_a_goal_and_keeps_comments(void **state)
{
    (void)state;
    const char *design = output_of(TUNE "--goal novice.seconds=12");
    assert_between(tuned_gap(design), 10, 100);
    assert_string_equal(read_text("my.ini"), sample_design);
    assert_near(number(sim_of(design), 0, "seconds"), 12, 1.2);
}

static void tune_takes_ranges_and_limits_and_gives_a_round_value(void **state)
{
    (void)state;
    const char *design = output_of(TUNE "--goal novice.seconds=6:12 --goal 'novice.survived<0.1' "
                                        "--goal 'novice.score_q1>0.5'");
    assert_near(fmod(tuned_gap(design), 5), 0, 0);
    assert_between(number(sim_of(design), 0, "seconds"), 6, 12);
}

static void tune_gives_the_nearest_result_for_a_goal_out_of_reach(void **state)
{
    (void)state;
    Result result = ramplab(TUNE "--goal idle.seconds=55");
    assert_int_equal(result.status, 1);
    assert_between(tuned_gap(result.out), 90, 100);
    assert_contains(result.err, "idle.seconds");
    assert_contains(result.err, "out of reach");
}

static void tune_says_when_the_games_are_too_few(void **state)
{
    (void)state;
    for (int seed = 1; seed <= 5; seed++) {
        Result result = ramplab(TEXT(TUNE "--goal novice.seconds=40 --games 3 --seed %d", seed));
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "too few games to tell");
        assert_lacks(result.err, ": met");
        assert_lacks(result.err, "out of reach");
    }
}

static void strict_allows_no_new_warning(void **state)
{
    (void)state;
    const char *command = "tune my.ini --games 60 --set level.Shower.from=1 --vary "
                          "level.Shower.spawn=1:30 --goal 'expert.seconds<4'";
    Result loose = ramplab(command);
    assert_int_equal(loose.status, 0);
    assert_contains(loose.err, "warning: ");
    Result strict = ramplab(TEXT("%s --strict", command));
    assert_int_equal(strict.status, 1);
    assert_lacks(strict.err, "warning: ");
    assert_contains(strict.err, "leave out --strict");
}

static void strict_allows_no_new_wall(void **state)
{
    (void)state;
    const char *command = "tune stars --games 100 --vary level.Meteors.spawn=2:2.6 --goal "
                          "'expert.seconds<45' --output out.ini";
    assert_contains(ramplab(command).err, "wanted under 45, reached a median of");
    assert_contains(ramplab("check --strict out.ini").err, "a wall at Meteors");
    assert_int_equal(ramplab(TEXT("%s --strict", command)).status, 1);
    output_of("check --strict out.ini");
}

static void a_brief_is_not_met_by_ending_the_game(void **state)
{
    (void)state;
    static const char *const briefs[] = {
        "dodger --vary game.gap=2:30 --goal 'novice.in_flow>0.5' --goal 'novice.too_hard<0.05'",
        "dodger --vary game.gap=2:4 --goal novice.hit_rate=0.7:0.95",
        "stars --vary game.seconds=1:15 --goal 'novice.too_hard<0.1'",
        "dodger --vary game.seconds=1:8 --goal 'novice.worst_level<0.1'",
        "dodger --vary game.seconds=1:8 --goal 'novice.finished>0.9'",
        "stars --vary game.warm_up_seconds=300:400 --goal 'novice.survived>0.9'",
        "rhythm --vary game.warm_up_seconds=90:99 --goal 'novice.too_hard<0.1'"};
    for (int i = 0; i < COUNT_OF(briefs); i++) {
        Result result = ramplab(TEXT("tune %s --games 40", briefs[i]));
        assert_int_equal(result.status, 1);
        assert_contains(result.err, i == 0 ? "NOT met" : "NOT met, as most games end at once");
        assert_lacks(result.err, ": met");
    }
}

static void a_bad_goal_is_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"novice.seconds", "needs quotes"},       {"novice.seconds=50:40", "=LO:HI"},
        {"'novice.finished>1'", "out of range"},  {"'novice.score<0'", "out of range"},
        {"novice.worst=1", "worst_level"},        {"novise.seconds=9", "novice"},
        {"novice.in_flow=70", "between 0 and 1"}, {"novice.seconds=9 --games 9e6", "the limit is"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(failure_of(TEXT(TUNE "--goal %s", cases[i][0]), 2), cases[i][1]);
}

static void the_cap_does_not_pass_for_a_goal_that_is_met(void **state)
{
    (void)state;
    const char *const goals[] = {"'idle.worst_level<0.33'", "'idle.finished<0.33'"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Result result = ramplab(TEXT("tune my.ini --games 50 --seconds 5 --set game.lives=99 --set "
                                     "game.seconds=900 --vary game.gap=40:60 --goal %s",
                                     goals[i]));
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "cannot tell, as 100% of games reached the cap");
        assert_contains(result.err, "Raise --seconds");
    }
    const char *text = output_of("sensitivity my.ini --games 9 --seconds 1 --vary game.lives");
    assert_contains(text, "raise --seconds");
    assert_lacks(text, "more --games");
}

static void a_formula_is_varied_through_its_constants(void **state)
{
    (void)state;
    write_text("f.ini", "[game]\nmode = stars\n[ladder]\nlevels = 3\nfrom = n - 1\nspeed = n\n");
    assert_contains(failure_of("tune f.ini --vary ladder.speed=1:3 --goal idle.seconds=9", 1),
                    "holds a formula; move one of its constants");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(compare_judges_a_change_or_a_second_file_alike),
        COMMAND_TEST(compare_says_why_it_has_no_verdict),
        COMMAND_TEST(compare_says_how_large_a_difference_is_and_where),
        COMMAND_TEST(sensitivity_does_not_deny_an_effect_that_its_table_shows),
        COMMAND_TEST(sensitivity_lists_the_largest_effect_first_and_draws_it),
        COMMAND_TEST(tune_meets_a_goal_and_keeps_comments),
        COMMAND_TEST(tune_takes_ranges_and_limits_and_gives_a_round_value),
        COMMAND_TEST(tune_gives_the_nearest_result_for_a_goal_out_of_reach),
        COMMAND_TEST(tune_says_when_the_games_are_too_few),
        COMMAND_TEST(strict_allows_no_new_warning),
        COMMAND_TEST(strict_allows_no_new_wall),
        COMMAND_TEST(a_brief_is_not_met_by_ending_the_game),
        COMMAND_TEST(a_bad_goal_is_explained),
        COMMAND_TEST(the_cap_does_not_pass_for_a_goal_that_is_met),
        COMMAND_TEST(a_formula_is_varied_through_its_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
