/* The commands that print a table of a design or of data. */
#include <math.h>

#include "support/command.h"

static void levels(void **state)
{
    (void)state;
    const char *csv = output_of("levels my.ini --format csv");
    assert_columns(csv, "level,name,from,speed,spawn,gap,gap_seconds");
    assert_int_equal(count_rows(csv), 2);
    assert_contains(csv, "\n2,Shower,2,1.4,1.25,40,0.6666666667,");
    assert_near(number(csv, 1, "gravity"), 0.21, 0);
    assert_near(number(output_of("levels rhythm --format csv"), 0, "frames_per_move"), 4, 0);
    assert_near(number(output_of("levels dodger --format csv"), 0, "max_speed"), 2.4, 0);
    assert_near(number(output_of("levels targeting --format csv"), 0, "reach"), 1000, 0);
}

static void trace(void **state)
{
    (void)state;
    const char *csv = output_of("trace my.ini --events hhhm. --format csv");
    assert_columns(csv, "step,event,score,streak,position,name,speed,spawn,gap,multiplier");
    const char *const rows[] = {
        "\n0,,0,0,1,Drizzle,1,1,50,1",      "\n1,h,1,1,1,Drizzle,1,1,50,1",
        "\n2,h,2,2,2,Shower,1.4,1.25,40,3", "\n3,h,5,3,2,Shower,1.4,1.25,40,3",
        "\n4,m,5,0,2,Shower,1.4,1.25,40,3", "\n5,.,5,0,2,Shower,1.4,1.25,40,3"};
    assert_int_equal(count_rows(csv), COUNT_OF(rows));
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_contains(csv, rows[i]);
}

static void a_trace_counts_seconds_and_never_ends(void **state)
{
    (void)state;
    const char *csv =
        output_of("trace my.ini --set difficulty.by=seconds --events mmmmmmmh --format csv");
    assert_string_equal(cell(csv, 1, "name"), "Drizzle");
    assert_string_equal(cell(csv, 2, "name"), "Shower");
    assert_near(number(csv, 8, "score"), 3, 0);
}

static void population(void **state)
{
    (void)state;
    const char *command = "population dodger --seconds 40 --runs 100 --format csv";
    const char *csv = output_of(command);
    assert_columns(csv, "seconds,slow_h,slow_v,fast_h,fast_v,total,expected");
    int last = count_rows(csv) - 1;
    assert_near(number(csv, last, "seconds"), 40, 0);
    assert_near(number(csv, last - 1, "seconds"), 39.75, 0);
    assert_near(number(csv, last, "total"),
                number(csv, last, "slow_h") + number(csv, last, "slow_v") +
                    number(csv, last, "fast_h") + number(csv, last, "fast_v"),
                1e-6);
    assert_near(number(csv, last, "total") / number(csv, last, "expected"), 1, 0.1);
    assert_string_equal(output_of(TEXT("%s --seed 1", command)), csv);
    assert_string_not_equal(output_of(TEXT("%s --seed 2", command)), csv);
}

static void cities(void **state)
{
    (void)state;
    const char *csv = output_of("cities targeting --set targeting.home=London --format csv");
    assert_columns(csv, "name,country,lat,lon,km,bearing,tier");
    assert_between(count_rows(csv), 1400, 1500);
    assert_contains(csv, "\nParis,");
    const char *paris = TEXT("%.*s%s", (int)strcspn(csv, "\n"), csv, strstr(csv, "\nParis,"));
    assert_near(number(paris, 0, "km"), 344, 2);
    assert_near(number(paris, 0, "bearing"), 148, 1);
    assert_near(number(paris, 0, "tier"), 1, 0);
}

static void fit(void **state)
{
    (void)state;
    write_text("xp.csv", "level;minutes\n2;1\n4;1,5\n5;2\n6;2\n7;3\n50;100\n100;500\n");
    const char *csv = output_of("fit xp.csv --format csv");
    assert_columns(csv, "limit,steepness,midpoint,sse,points,family,worst_error,formula");
    assert_near(number(csv, 0, "limit"), 521.017538, 1e-5);
    assert_near(number(csv, 0, "steepness"), 0.0921346734, 1e-8);
    assert_near(number(csv, 0, "midpoint"), 65.6020044, 1e-5);
    assert_near(number(csv, 0, "sse"), 0.76177090, 1e-8);
    assert_string_equal(output_of("fit - --format csv <xp.csv"), csv);

    const char *residuals = output_of("fit xp.csv --residuals --format csv");
    double sum = 0;
    for (int row = 0; row < count_rows(residuals); row++)
        sum += pow(number(residuals, row, "residual"), 2);
    assert_near(sum, 0.76177090, 1e-7);
}

static void fit_takes_differences_of_running_totals(void **state)
{
    (void)state;
    Buffer totals = {0};
    double total = 0;
    for (int level = 1; level <= 40; level++) {
        total += 200 / (1 + exp(-0.3 * (level - 15)));
        buffer_printf(&totals, "%d,%.9f\n", level, total);
    }
    write_text("xp.csv", keep_text(&totals));
    const char *csv = output_of("fit xp.csv --diff --format csv");
    assert_near(number(csv, 0, "limit"), 200, 1e-5);
    assert_near(number(csv, 0, "midpoint"), 15, 1e-5);
}

static void fit_takes_the_level_as_x_wherever_it_is(void **state)
{
    (void)state;
    write_text("xp.csv", "minutes,level\n1,2\n2,5\n100,50\n500,100\n");
    assert_starts_with(rows_of(output_of("fit xp.csv --residuals --format csv")), "2,1,");
    assert_starts_with(rows_of(output_of("fit xp.csv --x minutes --residuals --format csv")),
                       "1,2,");
}

static void fit_says_when_there_is_no_answer(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"1,5\n2,5\n3,5\n", "flat"},
                                    {"1,5\n2,6\n", "too few points"},
                                    {"1,5\n2,six\n", "xp.csv:2: error: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("xp.csv", cases[i][0]);
        assert_contains(failure_of("fit xp.csv", 1), cases[i][1]);
    }
    write_text("xp.csv", "1,1\n2,2\n3,4\n4,8\n5,16\n");
    assert_contains(ramplab("fit xp.csv").err, "no plateau");
}

static void fit_picks_one_of_several_curves(void **state)
{
    (void)state;
    static const int xp[] = {120, 230, 450, 810, 1400, 2190, 3120, 3950, 4610, 5030, 5280, 5390};
    Buffer table = {0};
    buffer_add(&table, "id,curve,level,xp\n");
    for (int i = 0; i < 36; i++)
        buffer_printf(&table, "%d,%d,%d,%d\n", i + 1, i / 12 + 1, i % 12 + 1,
                      xp[i % 12] * (i / 12 + 1));
    write_text("xp.csv", keep_text(&table));
    assert_one_message(failure_of("fit xp.csv", 1), "xp.csv:", "--where COLUMN=VALUE");
    assert_contains(failure_of("fit xp.csv --where curve", 2), "COLUMN=VALUE");

    Result result = ramplab("fit xp.csv --x level --y xp --where curve=1 --format csv");
    assert_string_equal(result.err, "");
    assert_near(number(result.out, 0, "limit"), 5551.129, 5e-4);
    assert_near(number(result.out, 0, "steepness"), 0.669992, 5e-7);
    assert_near(number(result.out, 0, "midpoint"), 6.63432, 5e-6);
    assert_near(number(result.out, 0, "points"), 12, 0);
}

static void fit_reads_what_curve_prints(void **state)
{
    (void)state;
    Result result = ramplab("curve --format csv | \"$RAMPLAB\" fit - --format csv");
    assert_one_message(result.err, "standard input: note: ", "y from \"minutes\"");
    assert_near(number(result.out, 0, "limit"), 521.017538, 1e-5);
    result = ramplab("curve --format csv | \"$RAMPLAB\" fit - --y total_xp --diff --format csv");
    assert_near(number(result.out, 0, "limit"), 5210.17538, 1e-3);
}

static void write_levels(const char *path, double (*value)(double))
{
    Buffer table = {0};
    buffer_add(&table, "level,xp\n");
    for (int level = 1; level <= 20; level++)
        buffer_printf(&table, "%d,%.9g\n", level, value(level));
    write_text(path, keep_text(&table));
}

static double cube(double n)
{
    return 50 * n * n * n;
}

static void fit_names_a_far_point_and_a_way_out_that_works(void **state)
{
    (void)state;
    write_levels("xp.csv", cube);
    const char *warning = ramplab("fit xp.csv").err;
    assert_one_message(warning, "xp.csv: warning: ", "far off at level 1, where 50 is fitted as");
    assert_contains(warning, "--family power --relative fits every point");
    Result result = ramplab("fit xp.csv --family power --relative --format csv");
    assert_string_equal(result.err, "");
    assert_starts_with(rows_of(result.out), ",,,");
    assert_string_equal(cell(result.out, 0, "formula"), "50 * n ^ 3");
    assert_between(number(result.out, 0, "worst_error"), 0, 1e-9);
}

static void fit_claims_no_more_than_its_points_show(void **state)
{
    (void)state;
    write_text("xp.csv", "wave,bosses\n1,0\n2,0\n3,0\n4,0\n5,2\n");
    assert_contains(failure_of("fit xp.csv --family auto", 1), "every y but one is 0");
    const char *const cases[][2] = {
        {"1,5\n2,9\n", "auto"}, {"1,5\n2,9\n3,10\n", "sigmoid"}, {"0,0\n1,5\n2,9\n", "power"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("xp.csv", cases[i][0]);
        Result result = ramplab(TEXT("fit xp.csv --family %s --format csv", cases[i][1]));
        assert_string_equal(cell(result.out, 0, "worst_error"), "");
        assert_one_message(result.err, "xp.csv: warning: ", "its error is unknown");
    }
}

static void a_stray_value_is_named_alike_everywhere(void **state)
{
    (void)state;
    write_text("xp.csv", "level,xp\n1,100\n2,200\n3,300\n4,400\n5,500\n6,600\n7,700\n8,800000\n");
    const char *fit = "fit xp.csv --family exponential --relative --format csv";
    Result result = ramplab(TEXT("%s --output xp.ini", fit));
    const char *residuals = output_of(TEXT("%s --residuals", fit));
    double ratio = 800000 / number(residuals, 7, "fitted");
    assert_near(number(residuals, 7, "error"), ratio - 1, 1e-6);
    assert_near(number(result.out, 0, "worst_error"), ratio - 1, 1e-6);
    const char *words = TEXT("(%.3g times too low)", ratio);
    assert_contains(result.err, words);
    assert_contains(ramplab("check xp.ini").err, words);
    assert_contains(ramplab("curve xp.ini").err, words);

    write_text("xp.csv", "level,xp\n1,120\n2,230\n3,-1\n4,810\n5,1400\n6,2190\n");
    assert_contains(ramplab("fit xp.csv").err, "far off at level 3, where -1 is fitted as");
}

static double speed(double n)
{
    return 4 - 3 / (1 + n * n / 60);
}

static const char *const fitted_families[] = {"sigmoid", "power", "exponential", "polynomial"};

static void a_fitted_formula_drives_a_ladder(void **state)
{
    (void)state;
    write_levels("speed.csv", speed);
    for (int i = 0; i < COUNT_OF(fitted_families); i++) {
        const char *fit = TEXT("fit speed.csv --family %s --format csv", fitted_families[i]);
        write_text(
            "ladder.ini",
            TEXT("[game]\nmode = stars\n[ladder]\nlevels = 20\nfrom = 5 * (n - 1)\nspeed = %s\n",
                 cell(output_of(fit), 0, "formula")));
        const char *levels = output_of("levels ladder.ini --format csv");
        const char *fitted = output_of(TEXT("%s --residuals", fit));
        for (int row = 0; row < 20; row++)
            assert_near(number(levels, row, "speed"), number(fitted, row, "fitted"), 1e-5);
    }
}

static void fit_writes_a_progression_with_the_same_curve(void **state)
{
    (void)state;
    write_levels("xp.csv", speed);
    const char *const flags[] = {"", "--relative", "--family power", "--family auto",
                                 "--family through"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        const char *fitted =
            output_of(TEXT("fit xp.csv %s --residuals --format csv --output xp.ini", flags[i]));
        const char *curve = output_of("curve xp.ini --format csv");
        assert_int_equal(count_rows(curve), 20);
        for (int row = 0; row < 20; row++)
            assert_near(number(curve, row, "xp"), number(fitted, row, "fitted"), 1e-8);
    }
    assert_contains(failure_of("fit xp.csv --output xp.csv", 1), "would write over this input");

    write_text("xp.csv", "0,1\n0.5,2\n2,5\n3,8\n5,9\n");
    assert_contains(failure_of("fit xp.csv --family exponential --output xp.ini", 1),
                    "cannot be an anchor");
    const char *fitted = output_of("fit xp.csv --residuals --format csv --output xp.ini");
    assert_near(number(output_of("curve xp.ini --format csv"), 4, "minutes"),
                number(fitted, 4, "fitted"), 1e-8);
}

static void curve(void **state)
{
    (void)state;
    const char *csv = output_of("curve --format csv");
    assert_columns(csv, "level,phase,minutes,total_minutes,xp,total_xp");
    assert_int_equal(count_rows(csv), 100);
    assert_starts_with(rows_of(csv), "1,Learner,");
    assert_contains(csv, "\n52,Grinder,");
    assert_contains(csv, "\n80,Master,");
    assert_near(number(csv, 99, "total_minutes"), 18391.94, 0.005);
    assert_near(number(csv, 99, "xp"), 5000, 0.05);
    assert_near(number(csv, 99, "total_xp"), 183909.4, 0.05);
    csv = output_of("curve progression --set spikes.40=3 --format csv");
    assert_near(number(csv, 39, "minutes"), 135, 0.015);
}

static void round_to_gives_round_costs_and_no_free_level(void **state)
{
    (void)state;
    write_text("xp.ini", "[progression]\nlevels = 3\nfamily = through\nround_to = 50\n"
                         "[anchors]\n1 = 1\n2 = 124.7\n3 = 202.4\n");
    const char *csv = output_of("curve xp.ini --format csv | cut -d, -f3-");
    assert_string_equal(rows_of(csv), "5,6,50,50\n125,131,1250,1300\n200,331,2000,3300\n");
    csv = output_of("curve xp.ini --set progression.xp_per_minute=0 --format csv");
    assert_near(number(csv, 1, "minutes"), 124.7, 1e-9);
    assert_contains(output_of("export xp.ini --to lua --set progression.round_to=0.7"),
                    "level = 2, cost = 1246.7,");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(levels),
        COMMAND_TEST(trace),
        COMMAND_TEST(a_trace_counts_seconds_and_never_ends),
        COMMAND_TEST(population),
        COMMAND_TEST(cities),
        COMMAND_TEST(fit),
        COMMAND_TEST(fit_takes_differences_of_running_totals),
        COMMAND_TEST(fit_takes_the_level_as_x_wherever_it_is),
        COMMAND_TEST(fit_says_when_there_is_no_answer),
        COMMAND_TEST(fit_picks_one_of_several_curves),
        COMMAND_TEST(fit_reads_what_curve_prints),
        COMMAND_TEST(fit_names_a_far_point_and_a_way_out_that_works),
        COMMAND_TEST(fit_claims_no_more_than_its_points_show),
        COMMAND_TEST(a_stray_value_is_named_alike_everywhere),
        COMMAND_TEST(a_fitted_formula_drives_a_ladder),
        COMMAND_TEST(fit_writes_a_progression_with_the_same_curve),
        COMMAND_TEST(curve),
        COMMAND_TEST(round_to_gives_round_costs_and_no_free_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
