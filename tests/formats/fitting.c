/* Each family of curves, and the progression table that is made from one. */
#include "base/maths.h"
#include "base/random.h"
#include "curve/fit.h"
#include "curve/points.h"
#include "support/designs.h"

static Fit fit_sigmoid(const Point *points, int count)
{
    Point *sorted = until_test_ends(memory_copy(points, (size_t)count * sizeof(Point)));
    points_sort(sorted, count);
    return fit_points(sorted, count, FAMILY_sigmoid, false);
}

static void turnip_land(void **state)
{
    (void)state;
    Draft draft = load_design("progression", NULL, NULL);
    const Progression *turnips = draft.now.progression;
    assert_int_equal(turnips->fit.status, FIT_OK);
    assert_near(turnips->fit.curve.sigmoid.limit, 521.017538, 1e-5);
    assert_near(turnips->fit.curve.sigmoid.steepness, 0.0921346734, 1e-8);
    assert_near(turnips->fit.curve.sigmoid.midpoint, 65.6020044, 1e-5);
    assert_near(turnips->fit.sse, 0.76177090, 1e-8);

    const double table[][3] = {{1, 1.35, 2.35},
                               {10, 3.09, 22.14},
                               {40, 45.00, 520.58},
                               {50, 100.00, 1242.74},
                               {100, 500.00, 18391.94}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        assert_near(turnips->minutes[(int)table[i][0]], table[i][1], 0.005);
        assert_near(turnips->total_minutes[(int)table[i][0]], table[i][2], 0.005);
    }
    assert_near(turnips->phases[PHASE_GRINDER].from, 51.3, 0.05);
    assert_near(turnips->phases[PHASE_GRINDER].to, 79.9, 0.05);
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
    assert_near(draft.now.progression->minutes[40], 135, 0.015);
    assert_near(draft.now.progression->minutes[50], 100, 0.005);
    assert_near(draft.now.progression->total_minutes[100], 18391.94 + 90, 0.015);
    draft_free(&draft);
}

static void a_curve_given_by_hand_needs_no_anchors(void **state)
{
    (void)state;
    Draft draft = open_text("[progression]\nlimit = 80\nsteepness = 0.5\nmidpoint = 10\n");
    assert_near(draft.now.progression->minutes[10], 40, 1e-12);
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
    assert_near(fit.curve.sigmoid.limit / truth.limit, 1, 0.02);
    assert_near(fit.curve.sigmoid.steepness / truth.steepness, 1, 0.08);
    assert_near(fit.curve.sigmoid.midpoint, truth.midpoint, 0.1 * scale);
    Fit true_fit = fit_measure((Curve){&sigmoid_family, .sigmoid = truth}, points, count);
    assert_between(fit.sse / true_fit.sse, 0.7, 1);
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
    assert_near(faint.curve.sigmoid.limit, 10, 3);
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

static Fit fit_table(double (*xp)(int), int first, int last, FamilyChoice family, bool relative)
{
    int count = last - first + 1;
    Point *points = until_test_ends(memory_new((size_t)count, sizeof(Point)));
    for (int i = 0; i < count; i++)
        points[i] = (Point){first + i, xp(first + i)};
    return fit_points(points, count, family, relative);
}

static const char *formula_of(Fit fit)
{
    Buffer text = {0};
    curve_formula(&fit.curve, &text);
    return keep_text(&text);
}

/* The table gives level 1 as 0. */
static double pokemon_medium_fast(int n)
{
    return n == 1 ? 0 : pow(n, 3);
}

static double pokemon_slow(int n)
{
    return floor(1.25 * pokemon_medium_fast(n));
}

static double runescape(int n)
{
    return floor(n + 300 * pow(2, n / 7.0)) / 4;
}

static double hay_day(int n)
{
    return 146000 + 11000 * (n - 50);
}

/* The XP from level n to the next, in the fifth edition's System Reference Document. */
static double dungeons_and_dragons(int n)
{
    static const double totals[] = {0,      300,    900,    2700,   6500,   14000,  23000,
                                    34000,  48000,  64000,  85000,  100000, 120000, 140000,
                                    165000, 195000, 225000, 265000, 305000, 355000};
    return totals[n] - totals[n - 1];
}

static void well_known_tables_find_their_families(void **state)
{
    (void)state;
    assert_string_equal(formula_of(fit_table(pokemon_medium_fast, 1, 100, FAMILY_auto, false)),
                        "1 * n ^ 3");
    assert_string_equal(formula_of(fit_table(hay_day, 50, 98, FAMILY_auto, false)),
                        "11000 * n - 404000");
    assert_ptr_equal(fit_table(pokemon_slow, 1, 100, FAMILY_auto, false).curve.family,
                     &power_family);
    Fit fit = fit_table(runescape, 1, 98, FAMILY_auto, false);
    assert_ptr_equal(fit.curve.family, &exponential_family);
    assert_between(fit.worst.error, 0.001, 0.013);
    assert_near(fit.curve.values[1], pow(2, 1 / 7.0), 1e-3);
    assert_true(fit_is_sound(&fit));

    fit = fit_table(dungeons_and_dragons, 1, 19, FAMILY_auto, false);
    assert_between(fit.worst.error, 0.3, 0.5);
    assert_true(fit.is_far_off);
    assert_near(fit_table(dungeons_and_dragons, 1, 19, FAMILY_through, false).worst.error, 0, 0);
}

static double parabola(int n)
{
    return 120 - 30 * n + 4 * n * n;
}

static double rounded_parabola(int n)
{
    return 10 * round(parabola(n) / 10);
}

static double slight_cubic(int n)
{
    return 1000 + 50 * n - 0.001 * pow(n, 3);
}

static void a_polynomial_is_of_the_lowest_degree_that_fits(void **state)
{
    (void)state;
    for (int relative = 0; relative < 2; relative++) {
        assert_string_equal(formula_of(fit_table(hay_day, 50, 98, FAMILY_polynomial, relative)),
                            "11000 * n - 404000");
        assert_string_equal(formula_of(fit_table(parabola, 1, 30, FAMILY_polynomial, relative)),
                            "4 * n ^ 2 - 30 * n + 120");
        assert_string_equal(formula_of(fit_table(slight_cubic, 1, 30, FAMILY_polynomial, relative)),
                            "(-0.001) * n ^ 3 + 50 * n + 1000");
        assert_int_equal(
            fit_table(rounded_parabola, 1, 30, FAMILY_polynomial, relative).curve.value_count, 3);
    }
    /* Four points always lie on a cubic, and these are near enough to a line. */
    const Point four[] = {{1, 10}, {2, 21}, {3, 29}, {4, 41}};
    assert_int_equal(fit_points(four, 4, FAMILY_polynomial, false).curve.value_count, 2);
}

static void each_family_is_recovered_at_any_scale(void **state)
{
    (void)state;
    const struct {
        FamilyChoice family;
        Curve curve;
        double first_x, step;
    } cases[] = {
        {FAMILY_power, {&power_family, .values = {3e-7, 2.5}}, 0, 1e5},
        {FAMILY_power, {&power_family, .values = {-40, -0.7}}, 0.01, 0.01},
        {FAMILY_exponential, {&exponential_family, .values = {5e20, 0.6}, .origin = 2000}, 2000, 1},
        {FAMILY_exponential, {&exponential_family, .values = {2, 10}, .origin = -5}, -5, 1},
        {FAMILY_sigmoid, {&sigmoid_family, .values = {900, 0.6, 17}}, 1, 1},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const Curve *truth = &cases[i / 2].curve;
        Point points[25];
        for (int j = 0; j < COUNT_OF(points); j++) {
            double x = cases[i / 2].first_x + j * cases[i / 2].step;
            points[j] = (Point){x, curve_at(truth, x)};
        }
        Fit fit =
            fit_points(points, COUNT_OF(points), i % 2 ? FAMILY_auto : cases[i / 2].family, false);
        assert_ptr_equal(fit.curve.family, truth->family);
        for (int j = 0; j < fit.curve.value_count; j++)
            assert_near(fit.curve.values[j] / truth->values[j], 1, 1e-6);
    }
    assert_int_equal(fit_points((Point[]){{-1, 1}, {1, 2}, {2, 5}}, 3, FAMILY_power, false).status,
                     FIT_UNDEFINED);
}

static void through_never_overshoots(void **state)
{
    (void)state;
    const Point knots[] = {{3, 1}, {4, 1.1}, {5, 90}, {20, 91}, {30, 91}, {31, 40}, {60, 39}};
    Fit fit = fit_points(knots, COUNT_OF(knots), FAMILY_through, false);
    for (int i = 0; i + 1 < COUNT_OF(knots); i++) {
        double before = curve_at(&fit.curve, knots[i].x);
        assert_near(before, knots[i].y, 0);
        for (int step = 1; step <= 50; step++) {
            double next = curve_at(&fit.curve, lerp(knots[i].x, knots[i + 1].x, step / 50.0));
            assert_between(next, fmin(before, knots[i + 1].y) - 1e-9,
                           fmax(before, knots[i + 1].y) + 1e-9);
            before = next;
        }
    }
    assert_between(curve_at(&fit.curve, -50), 1e-9, 1);
    assert_between(curve_at(&fit.curve, 5000), 1e-9, 39);
    assert_int_equal(fit_points((Point[]){{1, 1}, {1, 2}, {2, 5}}, 3, FAMILY_through, false).status,
                     FIT_REPEATED_X);
}

static void too_low_is_as_bad_as_too_high(void **state)
{
    (void)state;
    const Curve line = {&polynomial_family, .values = {0, 4000}, .value_count = 2};
    Fit high = fit_measure(line, (Point[]){{1, 1}, {2, 8000}}, 2);
    Fit low = fit_measure(line, (Point[]){{1, 16e6}, {2, 8000}}, 2);
    assert_near(high.worst.error, 3999, 1e-9);
    assert_near(low.worst.error, 3999, 1e-9);
    assert_string_equal(fit_worst_in_words(&high, " times").text, "4000 times too high");
    assert_string_equal(fit_worst_in_words(&low, " times").text, "4000 times too low");
    assert_true(fit_measure(line, (Point[]){{1, 5100}, {2, 8000}}, 2).is_far_off);
    assert_false(fit_measure(line, (Point[]){{1, 4900}, {2, 8000}}, 2).is_far_off);
}

static double runescape_total(int n)
{
    double total = 0;
    for (int level = 1; level < n; level++)
        total += runescape(level);
    return total;
}

static double runescape_debt(int n)
{
    return -runescape_total(n);
}

static void a_steep_table_is_judged_by_ratio(void **state)
{
    (void)state;
    for (int first = 1; first <= 2; first++) {
        for (int sign = 0; sign < 2; sign++) {
            Fit fit =
                fit_table(sign ? runescape_debt : runescape_total, first, 99, FAMILY_auto, false);
            assert_ptr_equal(fit.curve.family, &exponential_family);
            assert_near(fit.worst.point.x, 2, 0);
            assert_near(fit.worst.error + 1, 6.36, 0.02);
        }
    }
}

static void zeros_and_wrong_signs_count(void **state)
{
    (void)state;
    const Point late[] = {{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 1}, {6, 2}, {7, 3}, {8, 4}, {9, 5}};
    const Curve line = {&polynomial_family, .values = {-4, 1}, .value_count = 2};
    Fit fit = fit_measure(line, late, COUNT_OF(late));
    assert_true(fit.is_far_off);
    assert_string_equal(fit_worst_in_words(&fit, " times").text, "off by 3");
    fit = fit_points(late, COUNT_OF(late), FAMILY_auto, true);
    assert_between(fit.worst.error, 0.1, 0.5);
    assert_between(curve_at(&fit.curve, 1), -0.5, 0.5);

    assert_near(fit_table(pokemon_medium_fast, 1, 100, FAMILY_auto, true).worst.error, 1 / 8.0,
                1e-6);
    fit = fit_measure(line, (Point[]){{3, 1}, {104, 100}}, 2);
    assert_true(fit.has_wrong_sign && fit.is_far_off);
    const Point rising[] = {{1, -25}, {2, -15}, {3, -5}, {4, 5}, {5, 15}, {6, 25}};
    assert_string_equal(formula_of(fit_points(rising, 6, FAMILY_auto, true)), "10 * n - 35");
}

static const char *warnings_of(const char *text)
{
    Draft draft = open_text(text);
    const char *warnings = take_messages(&draft.now.warnings);
    draft_free(&draft);
    return warnings;
}

static void a_progression_warns_of_a_far_anchor_and_offers_a_way_out(void **state)
{
    (void)state;
    const char *cubes = "[anchors]\n2 = 8\n5 = 125\n10 = 1000\n20 = 8000\n40 = 64000\n";
    const char *warning = warnings_of(TEXT("[progression]\n%s", cubes));
    assert_one_message(warning, "my.ini:2: warning: ", "far off at level 2, where 8 is fitted as");
    assert_contains(warning, "family = power with relative = on fits every point");
    assert_string_equal(
        warnings_of(TEXT("[progression]\nfamily = power\nrelative = on\n%s", cubes)), "");

    const char *jagged = "[anchors]\n1 = 5\n2 = 50\n3 = 55\n4 = 400\n5 = 410\n6 = 3000\n";
    assert_contains(warnings_of(TEXT("[progression]\nfamily = auto\n%s", jagged)),
                    "but family = through");
    assert_string_equal(warnings_of(TEXT("[progression]\nfamily = through\n%s", jagged)), "");
}

static void a_progression_is_a_time_at_every_level(void **state)
{
    (void)state;
    assert_contains(warnings_of("[progression]\nfamily = exponential\nrelative = on\n"
                                "[anchors]\n1 = 89\n42 = 14\n67 = 65\n"),
                    "only scatter");
    const char *line = "[progression]\nfamily = polynomial\n[anchors]\n50 = 10\n60 = 20\n70 = 30\n";
    assert_one_message(warnings_of(line), "my.ini:2: warning: ", "below 0 at level 1");
    Draft draft = open_text(line);
    assert_near(draft.now.progression->minutes[1], 0, 0);
    assert_near(draft.now.progression->minutes[100], 60, 1e-9);
    assert_int_equal(progression_phase(draft.now.progression, 52), PHASE_LEARNER);
    assert_int_equal(progression_phase(draft.now.progression, 53), PHASE_GRINDER);
    assert_int_equal(progression_phase(draft.now.progression, 88), PHASE_MASTER);
    draft_free(&draft);
    assert_contains(
        errors_of_text("[progression]\nfamily = exponential\n[anchors]\n1 = 1\n2 = 100\n"),
        "passes 1e100 minutes");
    assert_contains(
        warnings_of("[progression]\nfamily = power\nlimit = 9\nsteepness = 1\nmidpoint = 5\n"),
        "changes nothing");
}

static void a_progression_with_one_anchor_above_zero_opens(void **state)
{
    (void)state;
    const char *const families[] = {"power", "exponential", "auto"};
    for (int i = 0; i < COUNT_OF(families); i++)
        assert_contains(warnings_of(TEXT("[progression]\nfamily = %s\nrelative = on\n[anchors]\n"
                                         "2 = 0\n3 = 0\n4 = 5\n",
                                         families[i])),
                        "untested");
    Draft draft =
        open_text("[progression]\nfamily = power\nrelative = on\n[anchors]\n1 = 0\n8 = 4\n");
    assert_near(draft.now.progression->minutes[100], 50, 1e-9);
    draft_free(&draft);
}

TEST_MAIN()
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
        SCRATCH_TEST(well_known_tables_find_their_families),
        SCRATCH_TEST(a_polynomial_is_of_the_lowest_degree_that_fits),
        SCRATCH_TEST(each_family_is_recovered_at_any_scale),
        SCRATCH_TEST(through_never_overshoots),
        SCRATCH_TEST(too_low_is_as_bad_as_too_high),
        SCRATCH_TEST(a_steep_table_is_judged_by_ratio),
        SCRATCH_TEST(zeros_and_wrong_signs_count),
        SCRATCH_TEST(a_progression_warns_of_a_far_anchor_and_offers_a_way_out),
        SCRATCH_TEST(a_progression_is_a_time_at_every_level),
        SCRATCH_TEST(a_progression_with_one_anchor_above_zero_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
