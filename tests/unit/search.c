/* The tuner's search, on functions whose best points are known. */
#include "lab/search.h"
#include "support/fixtures.h"

typedef struct {
    void (*residuals_at)(const double *at, double *residuals);
    int allowed; /* measurements; one more is refused */
} Landscape;

static bool measure(void *context, const SearchPoint *point, int effort, Measurement *result)
{
    (void)effort;
    Landscape *landscape = context;
    for (int axis = 0; axis < SEARCH_MOST_AXES; axis++)
        assert_between(point->at[axis], 0, 1);
    landscape->residuals_at(point->at, result->residuals);
    return landscape->allowed-- > 0;
}

static SearchPoint search_in(Landscape *landscape, int axes, double least_step)
{
    Search search = {
        .axes = axes, .residual_count = axes, .measure = measure, .context = landscape};
    for (int axis = 0; axis < axes; axis++) {
        search.start.at[axis] = 0.1;
        search.least_steps[axis] = least_step;
    }
    return search_run(&search);
}

static SearchPoint best_of(void (*residuals_at)(const double *, double *), int axes,
                           double least_step)
{
    return search_in(&(Landscape){residuals_at, 100000}, axes, least_step);
}

static void coupled(const double *at, double *residuals)
{
    residuals[0] = 50 * (at[0] + at[1] + at[2] - 1.5);
    residuals[1] = 50 * (at[0] * at[1] - 0.14);
    residuals[2] = 50 * (at[0] - at[1] - 0.5);
}

static void it_solves_coupled_goals(void **state)
{
    (void)state;
    SearchPoint best = best_of(coupled, 3, 0);
    assert_near(best.at[0], 0.7, 0.01);
    assert_near(best.at[1], 0.2, 0.01);
    assert_near(best.at[2], 0.6, 0.01);
}

static void two_valleys(const double *at, double *residuals)
{
    residuals[0] = fmin(2 + 20 * fabs(at[0] - 0.1), 30 * fabs(at[0] - 0.83));
}

static void it_leaves_a_shallow_valley_for_a_deep_one(void **state)
{
    (void)state;
    assert_near(best_of(two_valleys, 1, 0).at[0], 0.83, 0.005);
}

static void stairs(const double *at, double *residuals)
{
    residuals[0] = round(at[0] * 40) - 31;
}

static void it_finds_a_whole_number(void **state)
{
    (void)state;
    assert_near(round(best_of(stairs, 1, 1.0 / 40).at[0] * 40), 31, 0);
}

static void rough(const double *at, double *residuals)
{
    residuals[0] = 20 * (at[0] - 0.42) + 0.3 * sin(5000 * at[0]);
    residuals[1] = 20 * (at[1] - 0.77) + 0.3 * sin(7000 * at[1]);
}

static void it_sees_through_noise(void **state)
{
    (void)state;
    SearchPoint best = best_of(rough, 2, 0);
    assert_near(best.at[0], 0.42, 0.03);
    assert_near(best.at[1], 0.77, 0.03);
}

static void out_of_reach(const double *at, double *residuals)
{
    residuals[0] = 10 * (at[0] - 1.5);
}

static void a_goal_out_of_reach_gives_the_nearest_edge(void **state)
{
    (void)state;
    assert_near(best_of(out_of_reach, 1, 0).at[0], 1, 0);
}

static void met_at_start(const double *at, double *residuals)
{
    residuals[0] = at[0] - at[1];
    residuals[1] = 0;
}

static void a_start_that_meets_the_goals_is_kept(void **state)
{
    (void)state;
    SearchPoint best = best_of(met_at_start, 2, 0);
    assert_near(best.at[0], 0.1, 0);
    assert_near(best.at[1], 0.1, 0);
}

static void it_measures_nothing_more_once_told_to_stop(void **state)
{
    (void)state;
    for (int allowed = 0; allowed < 40; allowed++) {
        Landscape landscape = {coupled, allowed};
        search_in(&landscape, 3, 0);
        assert_int_equal(landscape.allowed, -1);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(it_solves_coupled_goals),
        UNIT_TEST(it_leaves_a_shallow_valley_for_a_deep_one),
        UNIT_TEST(it_finds_a_whole_number),
        UNIT_TEST(it_sees_through_noise),
        UNIT_TEST(a_goal_out_of_reach_gives_the_nearest_edge),
        UNIT_TEST(a_start_that_meets_the_goals_is_kept),
        UNIT_TEST(it_measures_nothing_more_once_told_to_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
