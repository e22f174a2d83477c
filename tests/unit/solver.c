/* Goals, round values and the solver, on a case with a known answer. */
#include "lab/solver.h"
#include "lab/search.h"
#include "lab/varied_key.h"
#include "support/fixtures.h"
#include "support/pinned.h"

static Goal goal_of(int metric, double low, double high)
{
    return (Goal){BOT_IDLE, &metrics[metric], low, high, 0.05};
}

static void a_goal_is_met_only_if_its_whole_interval_is(void **state)
{
    (void)state;
    static const struct {
        int metric;
        double low, high;
        Estimate reached;
        GoalVerdict verdict;
    } cases[] = {
        {METRIC_SECONDS, 100, 100, {101, 96, 104}, GOAL_MET},
        {METRIC_SECONDS, 100, 100, {100, 90, 110}, GOAL_UNSURE},
        {METRIC_SECONDS, 100, 100, {107, 104, 110}, GOAL_UNSURE},
        {METRIC_SECONDS, 100, 100, {108, 106, 110}, GOAL_NOT_MET},
        {METRIC_SECONDS, 100, 100, {100, NAN, NAN}, GOAL_UNSURE},
        {METRIC_SECONDS, 40, 50, {45, 40, 50}, GOAL_MET},
        {METRIC_SECONDS, -INFINITY, 180, {INFINITY, INFINITY, INFINITY}, GOAL_NOT_MET},
        {METRIC_SECONDS, -INFINITY, 90, {90, 90, 90}, GOAL_NOT_MET},
        {METRIC_SECONDS, 180, INFINITY, {INFINITY, 200, INFINITY}, GOAL_MET},
        {METRIC_SECONDS, 180, INFINITY, {500, NAN, NAN}, GOAL_UNSURE},
        {METRIC_HIT_RATE, 0.9, 0.9, {0.92, 0.915, 0.925}, GOAL_NOT_MET},
        {METRIC_FINISHED, 0.9, 0.9, {0.92, 0.915, 0.925}, GOAL_MET},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Goal goal = goal_of(cases[i].metric, cases[i].low, cases[i].high);
        assert_int_equal(goal_verdict(&goal, cases[i].reached), cases[i].verdict);
    }
}

static void a_residual_is_one_at_the_edge_and_nothing_well_inside(void **state)
{
    (void)state;
    Goal range = goal_of(METRIC_SECONDS, 40, 50);
    assert_near(goal_residual(&range, 40), -1, 1e-9);
    assert_near(goal_residual(&range, 45), 0, 0);
    assert_near(goal_residual(&range, 50), 1, 1e-9);
    Goal rare = goal_of(METRIC_SURVIVED, -INFINITY, 0.02);
    assert_near(goal_residual(&rare, 0), 0, 0);
    assert_near(goal_residual(&rare, 0.02), 1, 1e-9);
    Goal all = goal_of(METRIC_FINISHED, 0.98, 1);
    assert_near(goal_residual(&all, 1), 0, 0);
}

static void rounder_values_come_roundest_first(void **state)
{
    (void)state;
    VariedKey key = {.value = 12, .low = 5, .high = 30};
    double values[SEARCH_MOST_ROUNDINGS];
    const double expected[] = {12, 20, 10, 30, 15, 25, 17, 16, 18};
    assert_true(key_rounder_values(&key, 16.99, values, COUNT_OF(values)) >= COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_near(values[i], expected[i], 0);
        assert_near(key_value_at(&key, key_place_of(&key, values[i])), values[i], 0);
    }
    key = (VariedKey){.value = 4, .low = 2, .high = 16};
    assert_true(key_rounder_values(&key, 8.7, values, COUNT_OF(values)) > 1);
    assert_near(values[1], 10, 0);
    assert_int_equal(key_rounder_values(&key, 10, values, COUNT_OF(values)), 1);
}

/* An idle player with no basket to speak of lasts lives × gap + 80 frames. */
static Solution tuned_gap(Goal goal, int games)
{
    Brief brief = {
        &DRAFT(pinned_stars(), "game.lives=5", "stars.height=480", "stars.basket_width=1")->now,
        .keys = {{"game", "gap", .value = 50, .low = 10, .high = 400}},
        .key_count = 1,
        .goals = {goal},
        .goal_count = 1,
        .plan = {games, .first_game = 1, .seed = 11, .seconds = 30, .jobs = 2}};
    Solution solution;
    Problems problems = {0};
    assert_true(solve(&brief, &solution, &problems));
    assert_near(solution.resolved.design->game.gap, solution.values[0], 0);
    resolved_free(&solution.resolved);
    return solution;
}

static void the_solver_finds_a_known_answer_and_rounds_it(void **state)
{
    (void)state;
    Solution solution = tuned_gap(goal_of(METRIC_SECONDS, 20, 20), 60);
    assert_int_equal(solution.judgement.goals[0].verdict, GOAL_MET);
    assert_near(solution.values[0], (20 * 60 - 80) / 5.0, 5);
    assert_near(fmod(solution.values[0], 10), 0, 0);
}

static void a_design_that_meets_the_brief_is_left_alone(void **state)
{
    (void)state;
    Solution solution = tuned_gap(goal_of(METRIC_SECONDS, -INFINITY, 10), 60);
    assert_int_equal(solution.judgement.goals[0].verdict, GOAL_MET);
    assert_near(solution.values[0], 50, 0);
    assert_int_equal(solution.designs_tried, 1);
}

static void the_solver_admits_a_goal_that_is_out_of_reach(void **state)
{
    (void)state;
    Solution solution = tuned_gap(goal_of(METRIC_SECONDS, 100, INFINITY), 60);
    assert_true(solution.out_of_reach);
    assert_near(solution.judgement.goals[0].reached.value, (5 * 400 + 80) / 60.0, 0.5);
    assert_false(tuned_gap(goal_of(METRIC_SECONDS, 100, INFINITY), 1).out_of_reach);
}

static bool brings_warning(const Resolved *before, const Resolved *after)
{
    return problems_have_new(&before->warnings, &after->warnings);
}

static void a_warning_is_new_unless_only_its_figures_have_moved(void **state)
{
    (void)state;
    const Resolved *clean = &DRAFT(pinned_stars())->now;
    const Resolved *cliff = &DRAFT(pinned_stars(), "level.Meteors.spawn=20")->now;
    assert_true(brings_warning(clean, cliff));
    assert_false(brings_warning(cliff, clean));
    assert_false(brings_warning(cliff, &DRAFT(pinned_stars(), "level.Meteors.spawn=18.5")->now));
    assert_true(brings_warning(
        cliff, &DRAFT(pinned_stars(), "level.Storm.spawn=20", "level.Meteors.spawn=21")->now));
    assert_true(brings_warning(cliff, &DRAFT(pinned_stars(), "level.Meteors.spawn=0.2")->now));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(a_goal_is_met_only_if_its_whole_interval_is),
        UNIT_TEST(a_residual_is_one_at_the_edge_and_nothing_well_inside),
        UNIT_TEST(rounder_values_come_roundest_first),
        UNIT_TEST(the_solver_finds_a_known_answer_and_rounds_it),
        UNIT_TEST(a_design_that_meets_the_brief_is_left_alone),
        UNIT_TEST(the_solver_admits_a_goal_that_is_out_of_reach),
        UNIT_TEST(a_warning_is_new_unless_only_its_figures_have_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
