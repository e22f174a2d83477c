/* Users' text stays text in every kind of output. */
#include <math.h>

#include "base/csv.h"
#include "base/text.h"
#include "report/charts.h"
#include "report/table.h"
#include "support/workspace.h"

static const char *written(Format format, const char *text, double number)
{
    Rows rows = {0};
    rows_columns(&rows, "name value:1");
    rows_text(&rows, text);
    rows_number(&rows, number);
    Buffer out = {0};
    rows_write(&rows, format, &out);
    rows_free(&rows);
    return keep_text(&out);
}

static void csv_quotes_text_and_never_holds_a_formula(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"Zoë", "Zoë"},
        {"a,b", "\"a,b\""},
        {"say \"hi\"", "\"say \"\"hi\"\"\""},
        {"=1+1", "'=1+1"},
        {"+1", "'+1"},
        {"-1", "'-1"},
        {"@SUM(A1)", "'@SUM(A1)"},
        {"'=1", "''=1"},
        {"a;=1", "\"a;=1\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(written(FORMAT_CSV, cases[i][0], -2),
                            TEXT("name,value\n%s,-2\n", cases[i][1]));
        const char *cursor = cases[i][1];
        CsvRecord record = csv_read(&cursor, ',');
        assert_string_equal(csv_unguarded(record.fields[0]), cases[i][0]);
        csv_record_free(&record);
    }
    assert_string_equal(written(FORMAT_CSV, "\t=a\nb\x1b", NAN), "name,value\n' =a?b?,\n");
}

static void json_escapes_text(void **state)
{
    (void)state;
    assert_string_equal(
        written(FORMAT_JSON, "\"\\\n\x1b\xffé", NAN),
        "[\n  {\"name\": \"\\\"\\\\\\u000a\\u001b\\ufffdé\", \"value\": null}\n]\n");
}

static void data_keep_ten_significant_digits(void **state)
{
    (void)state;
    assert_contains(written(FORMAT_CSV, "a", 2.0 / 3), "a,0.6666666667\n");
    assert_contains(written(FORMAT_JSON, "a", 2e-20 / 3), ": 6.666666667e-21}");
    assert_contains(written(FORMAT_CSV, "a", 123456789012), "a,123456789012\n");
}

static void a_table_lines_up_wide_letters_and_has_no_control_codes(void **state)
{
    (void)state;
    assert_string_equal(written(FORMAT_TABLE, "星星\x1b[m", 2), "name     value\n"
                                                                "星星?[m    2.0\n");
}

static const char markup[] = "<b>&\"\x1b\xff";
static const char escaped_markup[] = ">&lt;b&gt;&amp;&quot;?\?<";

static void a_chart_escapes_every_label(void **state)
{
    (void)state;
    Chart chart = {.bands = {{markup, chart_ink(0), 1, 2}}, .band_count = 1};
    chart_name(&chart, markup, markup, markup);
    Series *series = chart_add(&chart, markup, SERIES_LINE, chart_ink(0), '*');
    series_add(series, 1, 1);
    series_add(series, 2, 4);
    Buffer out = {0};
    chart_write_svg(&chart, &out);
    chart_free(&chart);
    const char *svg = keep_text(&out);
    assert_lacks(svg, "<b>");
    /* The document's title, the heading, two axes, the band and the legend. */
    assert_int_equal(count_occurrences(svg, escaped_markup), 6);
}

static void a_heat_map_escapes_every_label(void **state)
{
    (void)state;
    const double values[] = {1, 2, 3, NAN};
    HeatAxis axis = {markup, (char *[]){TEXT("%s", markup), TEXT("2")}, 2};
    Sentence panel = sentence("%s", markup);
    HeatMap map = {markup, markup, axis, axis, &panel, 1, values, 300};
    Buffer out = {0};
    heat_map_write_svg(&map, &out);
    const char *svg = keep_text(&out);
    assert_contains(svg, escaped_markup);
    assert_lacks(svg, "<b>");
    assert_lacks(svg, "nan");
}

static void a_tornado_escapes_every_label(void **state)
{
    (void)state;
    Tornado tornado = {.bars = {{.values = {1, 2}, .changes = {NAN, 3}}}, .count = 1};
    TEXT_SET(tornado.title, "%s", markup);
    TEXT_SET(tornado.axis_label, "%s", markup);
    TEXT_SET(tornado.bars[0].label, "%s\033[2J", markup);
    Buffer out = {0};
    tornado_write_svg(&tornado, &out);
    const char *svg = keep_text(&out);
    assert_contains(svg, escaped_markup);
    assert_lacks(svg, "<b>");
    assert_lacks(svg, "nan");
    tornado_write_text(&tornado, &out);
    assert_lacks(keep_text(&out), "\033");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(csv_quotes_text_and_never_holds_a_formula),
        SCRATCH_TEST(json_escapes_text),
        SCRATCH_TEST(a_tornado_escapes_every_label),
        SCRATCH_TEST(data_keep_ten_significant_digits),
        SCRATCH_TEST(a_table_lines_up_wide_letters_and_has_no_control_codes),
        SCRATCH_TEST(a_chart_escapes_every_label),
        SCRATCH_TEST(a_heat_map_escapes_every_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
