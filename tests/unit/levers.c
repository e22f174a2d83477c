/* Each design has its own list of levers, and the code that shows them knows none by name. */
#include "design/fingerprint.h"
#include "design/keys.h"
#include "design/ladder.h"
#include "design/read_parts.h"
#include "export/export.h"
#include "support/designs.h"

#define TWO_LEVELS                                                                                 \
    "[level.A]\nfrom = 0\nreach = 900\n[level.B]\nfrom = 5\nchords = 0.5\nreach = 2000\n"

static Draft two_levels_of(const char *mode)
{
    return open_text(TEXT("[game]\nmode = %s\n" TWO_LEVELS, mode));
}

static void a_design_lacks_other_games_levers_unless_its_file_keeps_them(void **state)
{
    (void)state;
    Draft plain = load_design("stars", NULL, NULL);
    assert_null(design_find_lever(plain.now.design, "chords"));
    Draft kept = two_levels_of("stars");
    assert_string_equal(value_of(&kept, "level.B.chords"), "0.5");
    assert_int_equal(design_find_lever(kept.now.design, "chords")->harder, 0);
    draft_free(&kept);
    draft_free(&plain);
}

static void kept_levers_leave_the_fingerprints_of_release_1_1_0(void **state)
{
    (void)state;
    const char *const released[][2] = {{"stars", "700624c9f538c9bd"},
                                       {"targeting", "541b086f32f72a21"},
                                       {"rhythm", "7c0fcfd730f64221"}};
    for (int i = 0; i < COUNT_OF(released); i++) {
        Draft draft = two_levels_of(released[i][0]);
        assert_string_equal(fingerprint_text(design_fingerprint(draft.now.design), 16).text,
                            released[i][1]);
        draft_free(&draft);
    }
}

static void a_lever_that_comes_or_goes_is_named_as_the_change(void **state)
{
    (void)state;
    Draft draft = load_design("stars", NULL, NULL);
    set_value(&draft, "level.Storm", "reach", "900");
    assert_string_equal(draft.change.text, "Storm reach added");
    assert_true(draft_undo(&draft, &(Problems){0}));
    assert_string_equal(draft.change.text, "Storm reach removed");
    draft_free(&draft);
}

/* A lever in pixels, with as many others before it as a design can have. */
static Design *design_with_opening(double first, double second)
{
    Draft draft = open_text("[game]\nmode = stars\n[level.A]\nfrom = 0\n[level.B]\nfrom = 5\n");
    Design *design = design_copy(draft.now.design);
    draft_free(&draft);
    for (int i = 1; i < MOST_OWN_LEVERS; i++)
        design_add_lever(design,
                         (Lever){{TEXT("own_%d", i), OPTION_NUMBER, .fallback = "0"}, .harder = 0});
    design_add_lever(
        design, (Lever){{"opening", OPTION_NUMBER, .fallback = "130", .max = 400}, .harder = -1});
    design->levels[0].own[MOST_OWN_LEVERS - 1] = first;
    design->levels[1].own[MOST_OWN_LEVERS - 1] = second;
    return design;
}

static void an_added_lever_reaches_play_the_table_the_chart_and_the_export(void **state)
{
    (void)state;
    Design *design = design_with_opening(130, 65);
    Levers between = levers_at(design, 1.5);
    assert_near(lever_value(design_find_lever(design, "opening"), &between), 97.5, 0);

    Rows rows = {0};
    ladder_rows(design, &rows);
    assert_string_equal(rows.columns[rows.column_count - 2].name, "opening");
    assert_near(rows_at(&rows, 1, rows.column_count - 2)->number, 65, 0);
    rows_free(&rows);

    Chart chart = {0};
    ladder_chart(design, NULL, &chart);
    assert_int_equal(chart.series_count, 3);
    assert_string_equal(chart.series[2].label, "opening");
    assert_near(chart.series[2].points[1].y, 0.5, 0);
    chart_free(&chart);

    Buffer json = {0};
    export_ramp(design, &(Document){0}, TO_JSON, "ramp", &json);
    assert_contains(keep_text(&json), "\"opening\": 65}");
    assert_contains(until_test_ends(design_to_line(design)), "|opening=65");
    design_free(design);
}

static Place anywhere(const Checker *checker, int level, const char *key)
{
    (void)checker;
    return (Place){key, level};
}

static const char *warnings_on_step(double first, double second)
{
    Design *design = design_with_opening(first, second);
    Problems warnings = {0};
    advise_on_steps(design, &(Checker){&warnings, .at_level = anywhere});
    design_free(design);
    return take_messages(&warnings);
}

static void a_step_is_judged_the_same_in_any_unit(void **state)
{
    (void)state;
    assert_contains(warnings_on_step(300, 100), "3 times as hard");
    assert_contains(warnings_on_step(0.3, 0.1), "3 times as hard");
    assert_string_equal(warnings_on_step(130, 100), "");
    assert_contains(warnings_on_step(0, 10), "B is easier than A");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_design_lacks_other_games_levers_unless_its_file_keeps_them),
        SCRATCH_TEST(kept_levers_leave_the_fingerprints_of_release_1_1_0),
        SCRATCH_TEST(a_lever_that_comes_or_goes_is_named_as_the_change),
        SCRATCH_TEST(an_added_lever_reaches_play_the_table_the_chart_and_the_export),
        SCRATCH_TEST(a_step_is_judged_the_same_in_any_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
