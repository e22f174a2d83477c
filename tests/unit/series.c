/* The series of a chart can be told apart with no colour, as text and as SVG. */
#include <string.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "report/charts.h"
#include "support/fixtures.h"
#include "support/panes.h"
#include "support/session.h"

/* All of one ink and one marker, so that only the drawing can make them differ. */
static void add_alike(Chart *chart, SeriesKind kind, int count, uint32_t marker)
{
    for (int i = 0; i < count; i++) {
        Series *series = chart_add(chart, "same", kind, INK_BLUE, marker);
        for (int x = 0; x < 12; x++)
            series_add(series, x, CHART_MOST_SERIES - chart->series_count + 1);
    }
}

static void in_text_each_series_has_its_own_mark_in_the_legend_and_on_the_plot(void **state)
{
    (void)state;
    for (SeriesKind kind = SERIES_LINE; kind <= SERIES_AREA; kind++) {
        Chart chart = {0};
        add_alike(&chart, kind, CHART_MOST_SERIES, kind == SERIES_LINE ? 0 : 'x');
        Area area = blank_area(100, 60);
        Plot plot = draw_labelled_plot(area, &chart);
        for (int i = 0; i < chart.series_count; i++) {
            uint32_t marker = chart_marker(&chart, i);
            assert_true(area_shows(area, sentence("%c same", (char)marker).text));
            assert_true(count_glyph(plot.area, marker) > 0);
            for (int j = 0; j < i; j++)
                assert_int_not_equal(marker, chart_marker(&chart, j));
        }
        chart_free(&chart);
    }
}

/* Blanks the numbers that only say where a thing is, and leaves what it looks like. */
static void forget_places(char *svg)
{
    for (const char *const *lead =
             WORDS(" x=\"", " y=\"", " cx=\"", " cy=\"", "translate(", "d=\"M1004 ");
         *lead; lead++) {
        for (char *at = strstr(svg, *lead); at; at = strstr(at, *lead)) {
            at += strlen(*lead);
            size_t length = strspn(at, "0123456789. ");
            memmove(at, at + length, strlen(at + length) + 1);
        }
    }
}

static void assert_legend_entries_differ(Chart *chart)
{
    Buffer out = {0};
    chart_write_svg(chart, &out);
    forget_places(out.bytes);
    const char *entries[CHART_MOST_SERIES + 1] = {0};
    int count = 0;
    for (char *at = out.bytes, *end; (end = strstr(at, ">same<")); at = strchr(end + 1, '\n') + 1) {
        *end = '\0';
        entries[count++] = at;
    }
    assert_int_equal(count, chart->series_count);
    for (int i = 1; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_false(text_ends_with(entries[j], entries[i]));
    buffer_free(&out);
    chart_free(chart);
}

static void in_svg_each_series_has_its_own_shape_or_hatching(void **state)
{
    (void)state;
    Chart chart = {0};
    for (SeriesKind kind = SERIES_LINE; kind <= SERIES_AREA; kind++) {
        add_alike(&chart, kind, CHART_MOST_SERIES, 0);
        assert_legend_entries_differ(&chart);
    }
    add_alike(&chart, SERIES_STEPS, CHART_MOST_SERIES, 0);
    chart.series[1].dashed = true;
    assert_legend_entries_differ(&chart);
}

static void the_dodgers_panel_fills_each_class_in_its_own_way(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("dodger", "game.lives=0", "game.gap=3");
    screen_resize(screen, 120, 44);
    screen_type(screen, "b + + +");
    screen_wait(screen, 2);
    const char *text = screen_text(screen);
    for (const char *const *key =
             WORDS("░ slow horizontal", "▒ slow vertical", "▓ fast horizontal", "█ fast vertical");
         *key; key++) {
        assert_contains(text, *key);
        assert_contains(text, sentence("%.3s%.3s", *key, *key).text);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(in_text_each_series_has_its_own_mark_in_the_legend_and_on_the_plot),
        UNIT_TEST(in_svg_each_series_has_its_own_shape_or_hatching),
        SCREEN_TEST(the_dodgers_panel_fills_each_class_in_its_own_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
