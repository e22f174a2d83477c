/* `sim` and `tune`. */
#include <signal.h>
#include <unistd.h>

#include "support/command.h"

#define SIM "sim my.ini --seconds 60 --format csv "
#define TUNE "tune my.ini --games 200 --seconds 60 --vary game.gap=10:100 "

static void sim_has_a_row_for_each_design_and_bot(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "rhythm --games 20");
    assert_columns(csv, "design,bot,games,seconds,score,hit_rate,survived,frames");
    const char *const bots[] = {"novice", "average", "expert"};
    assert_int_equal(count_rows(csv), 6);
    for (int row = 0; row < 6; row++) {
        assert_starts_with(cell(csv, row, "design"), row < 3 ? "my" : "rhythm");
        assert_string_equal(cell(csv, row, "bot"), bots[row % 3]);
        assert_near(number(csv, row, "games"), 20, 0);
    }
}

static void games_that_outlast_the_cap_have_no_median_time(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--games 10 --bot idle --set game.lives=0");
    assert_string_equal(cell(csv, 0, "seconds"), "");
    assert_near(number(csv, 0, "survived"), 1, 0);
    assert_near(number(csv, 0, "frames"), 10 * 60 * 60, 0);
}

static void results_depend_on_the_seed_and_not_on_jobs(void **state)
{
    (void)state;
    const char *const views[] = {"", "--by level", "--by second", "--by game"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        const char *alone = output_of(TEXT(SIM "--games 70 %s --jobs 1", views[i]));
        assert_string_equal(output_of(TEXT(SIM "--games 70 %s --jobs 5 --seed 1", views[i])),
                            alone);
        assert_string_not_equal(output_of(TEXT(SIM "--games 70 %s --seed 2", views[i])), alone);
    }
}

static void pieces_of_a_run_add_up_to_the_whole(void **state)
{
    (void)state;
    const char *command = SIM "--bot novice --by game";
    const char *whole = output_of(TEXT("%s --games 30", command));
    int first = (int)number(whole, 0, "game");
    const char *start = output_of(TEXT("%s --games 11 --first-game %d", command, first));
    const char *rest = output_of(TEXT("%s --games 19 --first-game %d", command, first + 11));
    assert_int_equal(count_rows(whole), 30);
    assert_string_equal(TEXT("%s%s", start, rows_of(rest)), whole);
}

static void a_sweep_plays_the_same_games_as_set(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--bot novice --games 20 --sweep stars.gravity=0.1:0.3:0.1");
    assert_int_equal(count_rows(csv), 3);
    for (int row = 0; row < 3; row++) {
        assert_string_equal(cell(csv, row, "stars.gravity"), TEXT("0.%d", row + 1));
        const char *one =
            output_of(TEXT(SIM "--bot novice --games 20 --set stars.gravity=0.%d", row + 1));
        assert_string_equal(cell(csv, row, "frames"), cell(one, 0, "frames"));
        assert_string_equal(cell(csv, row, "hit_rate"), cell(one, 0, "hit_rate"));
    }
}

static void a_sweep_of_a_key_that_the_rule_ignores_says_so(void **state)
{
    (void)state;
    Result result = ramplab(SIM "--games 2 --sweep difficulty.target=0.5:0.6:0.1");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "the rule table does not read this key");
}

static void the_table_by_level_says_and_plots_where_games_end(void **state)
{
    (void)state;
    const char *table = output_of("sim my.ini --games 20 --by level");
    assert_contains(table, "are lost, most often at");
    assert_contains(table, "games that are lost there (%)");
}

static void a_chart_is_never_written_over_an_input(void **state)
{
    (void)state;
    assert_contains(failure_of(SIM "--games 2 --svg ./my.ini", 1), "would write over this input");
    assert_string_equal(read_text("my.ini"), sample_design);
    write_text("my.csv", "1,1\n2,5\n3,9\n");
    assert_contains(failure_of("fit my.csv --svg my.csv", 1), "would write over this input");
    assert_string_equal(read_text("my.csv"), "1,1\n2,5\n3,9\n");
}

static void two_sweeps_make_a_heat_map(void **state)
{
    (void)state;
    const char *csv = output_of(SIM "--bot novice --games 5 --sweep game.gap=20:40:10 "
                                    "--sweep game.lives=1:2:1 --svg map.svg");
    assert_int_equal(count_rows(csv), 6);
    assert_contains(read_text("map.svg"), "game.gap");
    assert_contains(read_text("map.svg"), "game.lives");
}

/* Clock ticks that the process has computed for, or -1 on a system with no /proc. */
static long ticks_used(pid_t process)
{
    enum { FIELDS_FROM_NAME_TO_USER_TIME = 12 };
    char line[1024] = "";
    FILE *file = fopen(TEXT("/proc/%d/stat", (int)process), "r");
    if (!file)
        return -1;
    const char *field = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    for (int i = 0; field && i < FIELDS_FROM_NAME_TO_USER_TIME; i++)
        field = strchr(field + 1, ' ');
    return field ? strtol(field, NULL, 10) : -1;
}

static void ctrl_c_prints_what_is_finished(void **state)
{
    (void)state;
    if (ticks_used(getpid()) < 0)
        skip();
    pid_t child = start_shell("exec \"$RAMPLAB\" sim my.ini --set game.lives=0 --bot novice "
                              "--games 1000000 --format csv");
    /* Work done, unlike time passed, shows that games have finished on a busy machine too. */
    for (int tries = 0; tries < 6000 && ticks_used(child) < sysconf(_SC_CLK_TCK) / 2; tries++)
        usleep(10000);
    kill(child, SIGINT);
    Result result = finish_shell(child);
    assert_int_not_equal(result.status, 0);
    assert_between(number(result.out, 0, "games"), 1, 999999);
    assert_near(number(result.out, 0, "frames"), number(result.out, 0, "games") * 300 * 60, 0);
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

static void tune_meets_a_goal_and_keeps_comments(void **state)
{
    (void)state;
    const char *design = output_of(TUNE "--goal novice.seconds=12");
    assert_between(tuned_gap(design), 10, 100);
    assert_string_equal(read_text("my.ini"), sample_design);
    write_text("my.ini", design);
    assert_near(number(output_of(SIM "--bot novice --seed 77"), 0, "seconds"), 12, 1.2);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(sim_has_a_row_for_each_design_and_bot),
        COMMAND_TEST(games_that_outlast_the_cap_have_no_median_time),
        COMMAND_TEST(results_depend_on_the_seed_and_not_on_jobs),
        COMMAND_TEST(pieces_of_a_run_add_up_to_the_whole),
        COMMAND_TEST(a_sweep_plays_the_same_games_as_set),
        COMMAND_TEST(a_sweep_of_a_key_that_the_rule_ignores_says_so),
        COMMAND_TEST(the_table_by_level_says_and_plots_where_games_end),
        COMMAND_TEST(a_chart_is_never_written_over_an_input),
        COMMAND_TEST(two_sweeps_make_a_heat_map),
        COMMAND_TEST(ctrl_c_prints_what_is_finished),
        COMMAND_TEST(tune_meets_a_goal_and_keeps_comments),
        COMMAND_TEST(tune_gives_the_nearest_result_for_a_goal_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
