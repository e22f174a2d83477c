/* `show`, `check`, `trace` and `export`, and where a name leads. */
#include "support/command.h"

static void show_applies_set_and_keeps_comments(void **state)
{
    (void)state;
    assert_string_equal(output_of("show my.ini"), sample_design);
    assert_string_equal(output_of("show my.ini --set game.gap=40 --set level.Shower.speed=2"),
                        replaced(replaced(sample_design, "50", "40"), "1.4", "2"));
    assert_string_equal(read_text("my.ini"), sample_design);
}

static void show_output_keeps_a_copy_of_what_it_replaces(void **state)
{
    (void)state;
    assert_contains(ramplab("show stars --output my.ini").err, "replaced-my.ini");
    assert_string_equal(read_text("state/ramplab/replaced-my.ini"), sample_design);
}

static void check_lists_a_broken_ladder_beside_a_bad_value(void **state)
{
    (void)state;
    write_text("my.ini", "[game]\nmode = stars\ngap = 50px\n[level.A]\nfrom = 3\n");
    const char *errors = failure_of("check my.ini", 1);
    assert_contains(errors, "my.ini:3: error: ");
    assert_contains(errors, "my.ini:5: error: ");
}

static void show_output_writes_only_a_sound_design(void **state)
{
    (void)state;
    assert_string_equal(output_of("show my.ini --set game.gap=40 --output new.ini"), "");
    assert_string_equal(read_text("new.ini"), replaced(sample_design, "50", "40"));

    failure_of("show my.ini --set game.gap=0 --output my.ini", 1);
    assert_string_equal(read_text("my.ini"), sample_design);
    output_of("show my.ini --set game.gap=40 --output my.ini");
    assert_string_equal(read_text("my.ini"), read_text("new.ini"));
}

static const char *report_of(const char *arguments, int status)
{
    Result result = ramplab(arguments);
    assert_int_equal(result.status, status);
    return TEXT("%s%s", result.out, result.err);
}

static void check_lists_the_errors_of_every_file(void **state)
{
    (void)state;
    write_text("a.ini", replaced(replaced(sample_design, "gravity", "gravty"), "50", "1,000"));
    write_text("b.ini", replaced(sample_design, "[stars]", "[stars"));
    const char *report = report_of("check a.ini my.ini b.ini ./", 1);
    assert_contains(report, "a.ini:5: error: gap = 1,000 is ambiguous");
    assert_contains(report, "a.ini:7: error: [stars] has no key \"gravty\"");
    assert_contains(report, "b.ini:6: error: this heading has no closing bracket");
    assert_contains(report, "it is a directory");
    assert_int_equal(count_occurrences(report, "error:"), 4);
}

static void check_fails_on_a_warning_only_if_strict(void **state)
{
    (void)state;
    write_text("cliff.ini", replaced(replaced(sample_design, "1.4", "2"), "1.25", "2"));
    assert_contains(report_of("check cliff.ini", 0), "cliff.ini:12: warning: a cliff");
    assert_contains(report_of("check --strict cliff.ini", 1), "cliff.ini:12: warning: a cliff");
    assert_lacks(report_of("check --strict stars rhythm dodger targeting progression", 0),
                 "warning:");
}

static void export_needs_a_language_and_spares_the_design(void **state)
{
    (void)state;
    assert_contains(failure_of("export my.ini", 2), "--to json");
    assert_contains(failure_of("export my.ini --output ramp.txt", 2), ".gd or .cs");
    assert_contains(failure_of("export my.ini --to js --output ./my.ini", 1), "write over");
    assert_string_equal(read_text("my.ini"), sample_design);
}

static void the_ending_of_the_output_chooses_the_language(void **state)
{
    (void)state;
    const char *const pairs[][2] = {{"json", "json"},   {"js", "js"},    {"mjs", "js"},
                                    {"c", "c"},         {"cpp", "c"},    {"lua", "lua"},
                                    {"GD", "gdscript"}, {"cs", "csharp"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const char *file = TEXT("out.%s", pairs[i][0]);
        assert_string_equal(report_of(TEXT("export progression --output %s", file), 0), "");
        assert_string_equal(report_of(TEXT("export my.ini --output %s", file), 0), "");
        assert_string_equal(read_text(file), output_of(TEXT("export my.ini --to %s", pairs[i][1])));
    }
    assert_int_equal(count_files("state"), 0);
    assert_contains(report_of("export my.ini --to lua --output new.gd", 0),
                    "new.gd: warning: this file gets lua");
    assert_string_equal(read_text("new.gd"), read_text("out.lua"));
}

static void export_says_when_a_ramp_never_moves(void **state)
{
    (void)state;
    const char *const languages[] = {"json", "js", "c", "lua", "gdscript", "csharp"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        Result still =
            ramplab(TEXT("export my.ini --set difficulty.rule=fixed --to %s", languages[i]));
        assert_contains(still.out, "This ramp never moves, as its rule holds one level");
        assert_contains(still.err, "this ramp never moves");
        assert_lacks(report_of(TEXT("export my.ini --to %s", languages[i]), 0), "never moves");
    }
}

static void a_prefix_must_be_a_name_in_c(void **state)
{
    (void)state;
    const char *const wrong[] = {"''", "2d", "a-b", "é", "_x", repeated("a", 32)};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_contains(failure_of(TEXT("export my.ini --to c --prefix %s", wrong[i]), 2),
                        "is no name in C");
    assert_contains(failure_of("export my.ini --to js --prefix a", 2), "only C");
    assert_contains(output_of("export my.ini --to c --prefix boss_"), "Boss boss_start(void);");
    assert_contains(output_of("export my.ini --to csharp --prefix bossRamp"), "class BossRamp\n");
    assert_contains(failure_of("export my.ini --to csharp --prefix level", 2), "uses itself");
}

static void trace_follows_the_clock_through_every_frame(void **state)
{
    (void)state;
    const char *csv =
        output_of("trace stars --set difficulty.rule=director --events ..mm.... --format csv");
    assert_near(number(csv, 2, "position"), 1.3, 0);
    assert_string_equal(cell(csv, 4, "phase"), "Peak");
    assert_string_equal(cell(csv, 8, "phase"), "Relax");
}

static void sweep_reaches_a_constant(void **state)
{
    (void)state;
    const char *csv = output_of(
        "sim saga --sweep constants.growth=1:1.4:0.4 --bot novice --games 20 --format csv");
    assert_true(number(csv, 0, "seconds") > number(csv, 1, "seconds"));
}

static void risk_of_rain_ends_games_once_its_clock_is_sped_up(void **state)
{
    (void)state;
    const char *csv =
        output_of("sim risk-of-rain --set constants.minute=5 --bot novice --games 20 --format csv");
    assert_true(number(csv, 0, "survived") < 0.5);
}

static void plant(const char *folder)
{
    write_text(TEXT("%s/stars.ini", folder), TEXT("[game]\nmode = stars\ntitle = %s\n", folder));
}

static void a_name_is_looked_up_in_order(void **state)
{
    (void)state;
    assert_contains(output_of("show stars"), "title = Falling stars\n");
    plant("class");
    setenv("RAMPLAB_CONF", "class", 1);
    assert_contains(output_of("show stars"), "title = class\n");
    assert_contains(output_of("show rhythm"), "mode = rhythm");
    plant("config/ramplab");
    assert_contains(output_of("show stars"), "title = config/ramplab\n");
    assert_contains(output_of("show stars --name Ada"), "title = class\n");
    plant("config/ramplab/players/Ada");
    assert_contains(output_of("show stars --name Ada"), "title = config/ramplab/players/Ada\n");
}

static void a_file_in_the_working_folder_needs_its_path(void **state)
{
    (void)state;
    plant(".");
    Result result = ramplab("show stars");
    assert_contains(result.out, "title = Falling stars\n");
    assert_contains(result.err, "stars.ini");
    assert_contains(output_of("show stars.ini"), "title = .\n");
    assert_contains(failure_of("show my", 1), "write my.ini");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(show_applies_set_and_keeps_comments),
        COMMAND_TEST(show_output_keeps_a_copy_of_what_it_replaces),
        COMMAND_TEST(check_lists_a_broken_ladder_beside_a_bad_value),
        COMMAND_TEST(show_output_writes_only_a_sound_design),
        COMMAND_TEST(check_lists_the_errors_of_every_file),
        COMMAND_TEST(check_fails_on_a_warning_only_if_strict),
        COMMAND_TEST(the_ending_of_the_output_chooses_the_language),
        COMMAND_TEST(export_says_when_a_ramp_never_moves),
        COMMAND_TEST(a_prefix_must_be_a_name_in_c),
        COMMAND_TEST(export_needs_a_language_and_spares_the_design),
        COMMAND_TEST(trace_follows_the_clock_through_every_frame),
        COMMAND_TEST(sweep_reaches_a_constant),
        COMMAND_TEST(risk_of_rain_ends_games_once_its_clock_is_sped_up),
        COMMAND_TEST(a_name_is_looked_up_in_order),
        COMMAND_TEST(a_file_in_the_working_folder_needs_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
