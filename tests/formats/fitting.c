/* The sigmoid fit, and the progression table that is made from it. */
#include "base/random.h"
#include "support/designs.h"

static void turnip_land(void **state)
{
    (void)state;
    Draft draft = load_design("progression", NULL, NULL);
    const Progression *turnips = draft.now.progression;
    assert_int_equal(turnips->fit.status, FIT_OK);
    assert_near(turnips->fit.curve.limit, 521.017538, 1e-5);
    assert_near(turnips->fit.curve.steepness, 0.0921346734, 1e-8);
    assert_near(turnips->fit.curve.midpoint, 65.6020044, 1e-5);
    assert_near(turnips->fit.sse, 0.76177090, 1e-8);

    const double table[][3] = {{1, 1.35, 2.35},
                               {10, 3.09, 22.14},
                               {40, 45.00, 520.58},
                               {50, 100.00, 1242.74},
                               {100, 500.00, 18391.94}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        assert_near(progression_minutes(turnips, (int)table[i][0]), table[i][1], 0.005);
        assert_near(progression_total_minutes(turnips, (int)table[i][0]), table[i][2], 0.005);
    }
    assert_near(progression_band(turnips, PHASE_GRINDER).from, 51.3, 0.05);
    assert_near(progression_band(turnips, PHASE_GRINDER).to, 79.9, 0.05);
    assert_int_equal(progression_phase(turnips, 51), PHASE_LEARNER);
    assert_int_equal(progression_phase(turnips, 52), PHASE_GRINDER);
    assert_int_equal(progression_phase(turnips, 79), PHASE_GRINDER);
    assert_int_equal(progression_phase(turnips, 80), PHASE_MASTER);
    draft_free(&draft);
}

static void a_spike_multiplies_one_level_after_the_fit(void **state)
{
    (void)state;
    Draft draft = load_design("progression", NULL, "spikes.40=3");
    assert_near(progression_minutes(draft.now.progression, 40), 135, 0.015);
    assert_near(progression_minutes(draft.now.progression, 50), 100, 0.005);
    assert_near(progression_total_minutes(draft.now.progression, 100), 18391.94 + 90, 0.015);
    draft_free(&draft);
}

static void a_curve_given_by_hand_needs_no_anchors(void **state)
{
    (void)state;
    Draft draft = open_text("[progression]\nlimit = 80\nsteepness = 0.5\nmidpoint = 10\n");
    assert_near(progression_minutes(draft.now.progression, 10), 40, 1e-12);
    draft_free(&draft);
}

/* The points span both bends, with noise of 1% of the limit. */
static void assert_recovers(Sigmoid truth, int count, uint32_t seed)
{
    Random random = random_stream(seed, STREAM_SPAWNS);
    double scale = 1 / fabs(truth.steepness);
    Point *points = until_test_ends(memory_new((size_t)count, sizeof(Point)));
    for (int i = 0; i < count; i++) {
        double x = truth.midpoint + random_between(&random, -6, 8) * scale;
        points[i] = (Point){x, sigmoid_at(truth, x) + 0.01 * truth.limit * random_normal(&random)};
    }
    Fit fit = fit_sigmoid(points, count);
    assert_int_equal(fit.status, FIT_OK);
    assert_near(fit.curve.limit / truth.limit, 1, 0.02);
    assert_near(fit.curve.steepness / truth.steepness, 1, 0.08);
    assert_near(fit.curve.midpoint, truth.midpoint, 0.1 * scale);
    assert_between(fit.sse / fit_squared_error(points, count, truth), 0.7, 1);
}

static void known_curves_are_recovered_from_noisy_points(void **state)
{
    (void)state;
    const Sigmoid curves[] = {{500, 0.1, 60},     {80, -0.4, 12},   {3e15, 2e-9, 7e9},
                              {2e-12, 4e7, 1e-7}, {-30, 1.5, -200}, {1, 1e-3, 1.7e9}};
    for (int i = 0; i < COUNT_OF(curves); i++)
        for (uint32_t seed = 1; seed <= 5; seed++)
            assert_recovers(curves[i], 80, seed);
    assert_recovers(curves[0], 5000, 1);
}

static void data_with_no_answer_say_so(void **state)
{
    (void)state;
    assert_int_equal(fit_sigmoid(NULL, 0).status, FIT_TOO_FEW);
    assert_int_equal(fit_sigmoid((Point[]){{1, 1}, {2, 5}}, 2).status, FIT_TOO_FEW);
    assert_int_equal(fit_sigmoid((Point[]){{1, 1}, {2, 5}, {1, 2}, {2, 6}}, 4).status, FIT_TOO_FEW);
    assert_int_equal(fit_sigmoid((Point[]){{1, 7}, {2, 7}, {3, 7}}, 3).status, FIT_FLAT);
    assert_int_equal(fit_sigmoid((Point[]){{1, 0}, {2, 0}, {3, 0}}, 3).status, FIT_FLAT);
}

static void scatter_alone_is_no_curve_but_a_faint_one_is_found(void **state)
{
    (void)state;
    Point zigzag[] = {{1, 5}, {2, 1}, {3, 9}, {4, 0}, {5, 6}, {6, 2}};
    assert_int_equal(fit_sigmoid(zigzag, COUNT_OF(zigzag)).status, FIT_FLAT);

    Random random = random_stream(1, STREAM_SPAWNS);
    Point points[1000];
    for (int x = 0; x < COUNT_OF(points); x++)
        points[x] = (Point){x, 20 * random_normal(&random)};
    assert_int_equal(fit_sigmoid(points, COUNT_OF(points)).status, FIT_FLAT);
    for (int x = 0; x < COUNT_OF(points); x++)
        points[x].y += sigmoid_at((Sigmoid){10, 0.05, 500}, x);
    Fit faint = fit_sigmoid(points, COUNT_OF(points));
    assert_int_equal(faint.status, FIT_POOR);
    assert_near(faint.curve.limit, 10, 3);
}

static void a_hump_or_a_jump_is_fitted_with_a_warning(void **state)
{
    (void)state;
    const Point hump[] = {{1, 0}, {2, 1}, {3, 5}, {4, 9}, {5, 5}, {6, 1}, {7, 0}};
    assert_int_equal(fit_sigmoid(hump, COUNT_OF(hump)).status, FIT_POOR);
    const Point jump[] = {{1, 0}, {2, 0}, {3, 0}, {4, 9}, {5, 9}, {6, 9}};
    assert_int_equal(fit_sigmoid(jump, COUNT_OF(jump)).status, FIT_STEP);
}

static void an_exponential_has_no_plateau(void **state)
{
    (void)state;
    const double ratios[] = {1.1, 2, 0.8};
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        Point points[30];
        for (int x = 0; x < COUNT_OF(points); x++)
            points[x] = (Point){x, 83 * pow(ratios[i], x)};
        assert_int_equal(fit_sigmoid(points, COUNT_OF(points)).status, FIT_NO_PLATEAU);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(turnip_land),
        SCRATCH_TEST(a_spike_multiplies_one_level_after_the_fit),
        SCRATCH_TEST(a_curve_given_by_hand_needs_no_anchors),
        SCRATCH_TEST(known_curves_are_recovered_from_noisy_points),
        SCRATCH_TEST(data_with_no_answer_say_so),
        SCRATCH_TEST(scatter_alone_is_no_curve_but_a_faint_one_is_found),
        SCRATCH_TEST(a_hump_or_a_jump_is_fitted_with_a_warning),
        SCRATCH_TEST(an_exponential_has_no_plateau),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
