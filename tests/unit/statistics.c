/* Estimates against known answers. */
#include "lab/statistics.h"
#include "support/fixtures.h"

static void check_estimate(Estimate estimate, double value, double low, double high)
{
    assert_near(estimate.value, value, 0.00005);
    assert_near(estimate.low, low, 0.00005);
    assert_near(estimate.high, high, 0.00005);
}

/* The examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion". */
static void wilson_s_interval_matches_the_published_examples(void **state)
{
    (void)state;
    check_estimate(proportion(81, 263), 0.3080, 0.2553, 0.3662);
    check_estimate(proportion(15, 148), 0.1014, 0.0624, 0.1605);
    check_estimate(proportion(0, 20), 0, 0, 0.1611);
    check_estimate(proportion(1, 29), 0.0345, 0.0061, 0.1718);
    check_estimate(proportion(20, 20), 1, 0.8389, 1);
    assert_true(isnan(proportion(0, 0).value));
}

static Estimate median_of_1_to(int count)
{
    static double values[2000];
    for (int i = 0; i < count; i++)
        values[i] = i + 1;
    return quantile_estimate(values, count, 0.5);
}

static void the_median_s_interval_has_the_ranks_of_the_sign_test(void **state)
{
    (void)state;
    check_estimate(median_of_1_to(6), 3.5, 1, 6);
    check_estimate(median_of_1_to(10), 5.5, 2, 9);
    check_estimate(median_of_1_to(25), 13, 8, 18);
    check_estimate(median_of_1_to(100), 50.5, 40, 61);
    check_estimate(median_of_1_to(2000), 1000.5, 956, 1045);
    assert_true(isnan(median_of_1_to(5).low));
    assert_true(isnan(median_of_1_to(0).value));
}

static void quantiles_interpolate_and_never_guess_past_the_cap(void **state)
{
    (void)state;
    const double values[] = {10, 20, 40, INFINITY, INFINITY};
    assert_near(quantile_of_sorted(values, 5, 0.375), 30, 1e-12);
    assert_near(quantile_of_sorted(values, 5, 0.5), 40, 0);
    assert_true(isnan(quantile_of_sorted(values, 5, 0.6)));
    assert_true(isnan(quantile_of_sorted(values, 5, 1)));
}

/* The residuals from a half are -2, 0 and 2, so the standard error is sqrt(8 * 3 / 2) / 30. */
static void a_ratio_s_interval_comes_from_the_spread_between_games(void **state)
{
    (void)state;
    RatioSums sums = {0};
    assert_true(isnan(ratio_estimate(&sums).value));
    ratio_add(&sums, 3, 10);
    assert_true(isnan(ratio_estimate(&sums).low));
    ratio_add(&sums, 4, 8);
    ratio_add(&sums, 8, 12);
    check_estimate(ratio_estimate(&sums), 0.5, 0.00317, 0.99683);

    /* Equal bottoms give Student's interval for a mean: t is 2.2622 with 9 degrees of freedom. */
    sums = (RatioSums){0};
    for (int game = 0; game < 10; game++)
        ratio_add(&sums, game % 2 ? 4 : 6, 10);
    check_estimate(ratio_estimate(&sums), 0.5, 0.5 - 2.2622 / 30, 0.5 + 2.2622 / 30);
}

/* The treated group of Freireich and others (1963), the usual textbook case. */
static void kaplan_meier_matches_the_textbook_with_censoring(void **state)
{
    (void)state;
    static const double ended[] = {23, 6, 6, 6, 7, 10, 13, 16, 22};
    static const double stopped[] = {6, 9, 10, 11, 17, 19, 20, 25, 32, 32, 34, 35};
    static const double alive[][2] = {{0, 1},       {5.9, 1},     {6, 0.8571},  {7, 0.8067},
                                      {10, 0.7529}, {13, 0.6902}, {16, 0.6275}, {22, 0.5378},
                                      {23, 0.4482}, {35, 0.4482}};
    Lifetime lifetimes[COUNT_OF(ended) + COUNT_OF(stopped)];
    for (int i = 0; i < COUNT_OF(ended); i++)
        lifetimes[i] = (Lifetime){ended[i], .ended = true};
    for (int i = 0; i < COUNT_OF(stopped); i++)
        lifetimes[COUNT_OF(ended) + i] = (Lifetime){stopped[i], .ended = false};
    Survival survival = survival_of(lifetimes, COUNT_OF(lifetimes));
    for (int i = 0; i < COUNT_OF(alive); i++)
        assert_near(survival_at(&survival, alive[i][0]).value, alive[i][1], 0.00005);
    assert_near(survival_median(&survival), 23, 0);
    assert_true(isnan(survival_at(&survival, 36).value));
    survival_free(&survival);
}

static void with_no_censoring_survival_is_a_plain_proportion(void **state)
{
    (void)state;
    Lifetime lifetimes[10];
    for (int i = 0; i < 10; i++)
        lifetimes[i] = (Lifetime){10 - i, .ended = true};
    Survival survival = survival_of(lifetimes, 10);
    Estimate plain = proportion(7, 10);
    check_estimate(survival_at(&survival, 3), 0.7, plain.low, plain.high);
    assert_near(survival_median(&survival), 5.5, 0);
    assert_near(survival_at(&survival, 99).value, 0, 0);
    survival_free(&survival);
}

static void there_is_no_median_until_half_have_ended(void **state)
{
    (void)state;
    Lifetime lifetimes[] = {{4, .ended = true}, {9, .ended = false}, {9, .ended = false}};
    Survival survival = survival_of(lifetimes, COUNT_OF(lifetimes));
    assert_true(isnan(survival_median(&survival)));
    survival_free(&survival);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(wilson_s_interval_matches_the_published_examples),
        UNIT_TEST(the_median_s_interval_has_the_ranks_of_the_sign_test),
        UNIT_TEST(quantiles_interpolate_and_never_guess_past_the_cap),
        UNIT_TEST(a_ratio_s_interval_comes_from_the_spread_between_games),
        UNIT_TEST(kaplan_meier_matches_the_textbook_with_censoring),
        UNIT_TEST(with_no_censoring_survival_is_a_plain_proportion),
        UNIT_TEST(there_is_no_median_until_half_have_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
