/* What all commands share: help, exit statuses, formats, charts and locales. */
#include "support/command.h"

#include "cli/command.h"

static const char *const charted[] = {"levels my.ini",
                                      "trace my.ini --events hhmh",
                                      "population dodger --seconds 2",
                                      "fit xp.csv",
                                      "curve",
                                      "sim my.ini --games 5 --seconds 20"};

static const char points[] = "level,xp\n1,1\n2,3\n3,7\n4,9\n5,9.5\n";

static void assert_fits_80_columns(const char *text)
{
    for (; *text; text = strchr(text, '\n') + 1)
        assert_in_range(strcspn(text, "\n"), 0, 80);
}

static void help_and_version(void **state)
{
    (void)state;
    const char *help = output_of("--help");
    assert_fits_80_columns(help);
    for (const Command *const *command = commands; *command; command++) {
        const char *name = (*command)->name;
        const char *own = output_of(TEXT("%s --help", name));
        assert_contains(help, TEXT("\n  %s ", name));
        assert_starts_with(own, TEXT("Usage: ramplab %s ", name));
        assert_fits_80_columns(own);
        assert_string_equal(output_of(TEXT("help %s", name)), own);
    }
    assert_in_range(strstr(help, "\nTo play:\n    ramplab ") - help, 1, 200);
    assert_starts_with(output_of("--version"), "ramplab " PACKAGE_VERSION "\n");
}

static void bad_usage_is_status_2(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"levls stars", "levels"},
        {"tetrs", "did you mean \"tetris\"?"},
        {"levels stars --fromat csv", "--format"},
        {"levels stars --format xml", "json"},
        {"levels stars --format", "--format"},
        {"levels", "DESIGN"},
        {"levels stars rhythm", "levels"},
        {"trace stars", "--events"},
        {"trace stars --events hxm", "--events"},
        {"sim stars --games 0", "--games"},
        {"sim stars --games ten", "--games"},
        {"sim stars --seed -1", "--seed"},
        {"sim stars --bot novise", "novice"},
        {"sim stars --sweep game.gap=1", "--sweep"},
        {"tune stars --goal novice.seconds=30", "--vary"},
        {"tune stars --vary game.gap=20:80 --goal novice.secnds=30", "seconds"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(failure_of(cases[i][0], 2), cases[i][1]);
}

static void bad_input_is_status_1(void **state)
{
    (void)state;
    write_text("bad.ini", "[game]\nmode = stars\ngap = 50px\n");
    write_text("config/ramplab/own.ini", sample_design);
    const char *const cases[][2] = {
        {"levels bad.ini", "bad.ini:3: error: "},
        {"show bad.ini", "bad.ini:3: error: "},
        {"sim my.ini bad.ini", "bad.ini:3: error: "},
        {"levels starz", "did you mean \"stars\"?"},
        {"levels my.ini --set level.Storm.speed=2", "no level \"Storm\""},
        {"levels progression", "progression"},
        {"curve my.ini", "progression"},
        {"population my.ini", "dodger"},
        {"cities my.ini", "targeting"},
        {"fit gone.csv", "gone.csv: error: "},
        {"levels stars --name ../x", "--name: error: "},
        {"stars", "terminal"},
        {"tetris", "terminal"},
        {"my.ini saga", "terminal"},
        {"own", "terminal"},
        {"my", "write my.ini"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(failure_of(cases[i][0], 1), cases[i][1]);
}

static void output_that_cannot_be_written_is_status_1(void **state)
{
    (void)state;
    assert_contains(failure_of("levels my.ini >&-", 1), "write");
    Result result = ramplab("levels my.ini --svg gone/chart.svg");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "gone/chart.svg: error: ");
}

static void json_and_the_table_have_the_columns_of_csv(void **state)
{
    (void)state;
    write_text("xp.csv", points);
    for (int i = 0; i < COUNT_OF(charted); i++) {
        const char *csv = output_of(TEXT("%s --format csv", charted[i]));
        const char *json = output_of(TEXT("%s --format=json", charted[i]));
        assert_starts_with(json, "[\n  {");
        assert_string_equal(json + strlen(json) - 4, "}\n]\n");
        assert_contains(output_of(charted[i]), TEXT("%.*s ", (int)strcspn(csv, ","), csv));
        for (const char *name = csv; name < rows_of(csv); name += strcspn(name, ",\n") + 1) {
            const char *key = TEXT("\"%.*s\": ", (int)strcspn(name, ",\n"), name);
            assert_int_equal(count_occurrences(json, key), count_rows(csv));
        }
    }
}

static void svg_draws_a_chart_and_changes_no_data(void **state)
{
    (void)state;
    write_text("xp.csv", points);
    for (int i = 0; i < COUNT_OF(charted); i++) {
        assert_string_equal(output_of(TEXT("%s --format csv --svg %d.svg", charted[i], i)),
                            output_of(TEXT("%s --format csv", charted[i])));
        const char *svg = read_text(TEXT("%d.svg", i));
        assert_starts_with(svg, "<?xml");
        assert_contains(svg, "</svg>\n");
        assert_lacks(svg, "nan");
        assert_lacks(svg, "<hail>");
    }
    assert_contains(read_text("0.svg"), "Rain &amp; &lt;hail&gt;");
}

static void a_german_locale_changes_no_number(void **state)
{
    (void)state;
    const char *usual = output_of("levels my.ini --format csv");
    finish_shell(start_shell("localedef -i de_DE -f ISO-8859-1 ./de_DE"));
    const char *german = "LOCPATH=$PWD LC_ALL=de_DE";
    if (strcmp(finish_shell(start_shell(TEXT("%s locale decimal_point", german))).out, ",\n") !=
        0) {
        print_message("Skipped: localedef could not make a German locale.\n");
        skip();
    }
    Result result = finish_shell(start_shell(
        TEXT("%s \"$RAMPLAB\" levels my.ini --set level.Shower.speed=1,4 --format csv", german)));
    assert_string_equal(result.out, usual);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(help_and_version),
        COMMAND_TEST(bad_usage_is_status_2),
        COMMAND_TEST(bad_input_is_status_1),
        COMMAND_TEST(output_that_cannot_be_written_is_status_1),
        COMMAND_TEST(json_and_the_table_have_the_columns_of_csv),
        COMMAND_TEST(svg_draws_a_chart_and_changes_no_data),
        COMMAND_TEST(a_german_locale_changes_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
