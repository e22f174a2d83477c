/* Text on a canvas, and its ASCII stand-ins. */
#include <stdlib.h>
#include <utf8proc.h>

#include "base/file.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "support/fixtures.h"

static const char *drawn(int width, const char *text)
{
    Area area = blank_area(width, 1);
    draw_text(area, 0, 0, INK_PLAIN, text);
    return row_text(area, 0);
}

static void text_is_cut_by_its_width_on_screen(void **state)
{
    (void)state;
    assert_string_equal(drawn(5, "Storm"), "Storm");
    assert_string_equal(drawn(5, "Meteors"), "Mete…");
    assert_string_equal(drawn(6, "流星群"), "流星群");
    assert_string_equal(drawn(5, "流星群"), "流星…");
    assert_string_equal(drawn(4, "流星群"), "流 …");
    assert_string_equal(drawn(4, "cafe\u0301"), "cafe\u0301");
}

static void wide_characters_keep_borders_straight(void **state)
{
    (void)state;
    static const char *const texts[] = {"流星群の夜に", "a流b星c群", "🙂🙂🙂🙂",
                                        "e\u0301流\u200d星"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        for (int width = 2; width < 20; width++) {
            Area area = blank_area(width, 9);
            Area inside = draw_box(area, INK_PLAIN, texts[i]);
            draw_text(inside, -1, 0, INK_PLAIN, texts[i]);
            draw_centred(inside, 1, INK_PLAIN, texts[i]);
            draw_right(inside, 2, INK_PLAIN, texts[i]);
            draw_text(inside, 0, 3, INK_PLAIN, texts[i]);
            draw_text(inside, 1, 3, INK_PLAIN, texts[i]);
            draw_wrapped(inside, 4, INK_PLAIN, texts[i]);
            assert_int_equal(count_glyph(area, U'│'), 2 * inside.height);
            assert_int_equal(area_cell(area, width - 1, 0)->glyph, U'╮');
            for (int y = 0; y < area.height; y++)
                assert_int_equal(text_width(row_text(area, y)), width);
        }
    }
}

static void drawing_over_half_a_wide_character_blanks_the_other_half(void **state)
{
    (void)state;
    Area area = blank_area(6, 1);
    draw_text(area, 0, 0, INK_PLAIN, "流星群");
    draw_glyph(area, 1, 0, INK_PLAIN, 'a');
    draw_glyph(area, 4, 0, INK_PLAIN, 'b');
    assert_string_equal(row_text(area, 0), " a星b ");
}

static void control_codes_never_reach_a_cell(void **state)
{
    (void)state;
    assert_string_equal(drawn(9, "\033[2J\a\r\n\t\177"), "?[2J??? ?");
    assert_string_equal(drawn(3, "a\302\233b"), "a?b");
    assert_string_equal(drawn(3, "a\377b"), "a?b");
    char right_to_left[8] = "";
    text_encode(0x202e, right_to_left);
    assert_string_equal(drawn(1, right_to_left), "?");
}

static void text_wraps_at_spaces(void **state)
{
    (void)state;
    static const char text[] = "slow dots stay longer";
    Area area = blank_area(10, 4);
    assert_int_equal(draw_wrapped(area, 0, INK_PLAIN, text), 3);
    assert_int_equal(wrapped_height(text, 10), 3);
    assert_string_equal(row_text(area, 0), "slow dots ");
    assert_string_equal(row_text(area, 2), "longer    ");
}

static void hints_lose_their_brackets_and_bold_their_keys(void **state)
{
    (void)state;
    static const char hints[] = "[]] up  [q] quit";
    Area area = blank_area(12, 1);
    assert_int_equal(draw_hints(area, 0, 0, hints), hints_width(hints));
    assert_string_equal(row_text(area, 0), "] up  q quit");
    assert_true(area_cell(area, 6, 0)->style & BOLD);
    assert_false(area_cell(area, 8, 0)->style & BOLD);
}

static void drawing_is_clipped_to_the_area(void **state)
{
    (void)state;
    Area whole = blank_area(8, 5);
    Area part = area_part(whole, 6, -2, 10, 4);
    draw_fill(part, INK_PLAIN, '#');
    draw_glyph(part, -1, 0, INK_PLAIN, '#');
    draw_dot_line(part, -50, -50, -1, 90, INK_PLAIN);
    assert_int_equal(count_glyph(whole, '#'), 4);
    assert_int_equal(count_glyph(whole, ' '), 36);
}

/* Returns how many of the marks there are, having checked that they are evenly spaced. */
static int count_even_ticks(Area line, uint32_t mark)
{
    int count = 0;
    int last = 0;
    int spacing = 0;
    for (int i = 0; i < line.width * line.height; i++) {
        if (area_cell(line, i % line.width, i / line.width)->glyph != mark)
            continue;
        if (count++ > 1)
            assert_int_equal(i - last, spacing);
        spacing = i - last;
        last = i;
    }
    return count;
}

static void ticks_are_evenly_spaced_at_any_size(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Chart chart = {.log_y = i % 3 == 0};
        Series *series = chart_add(&chart, "", SERIES_POINTS, INK_RED, '*');
        series_add(series, 1, 1);
        series_add(series, random_between(&random, 5, 500), random_between(&random, 20, 9000));
        Area area = blank_area(30 + random_below(&random, 100), 7 + random_below(&random, 30));
        Plot plot = draw_plot(area, &chart);
        assert_true(count_even_ticks(area_part(area, plot.area.left - 1, 0, 1, 99), U'┤') >= 2);
        assert_true(count_even_ticks(area_part(area, 0, plot.area.height, 999, 1), U'┬') >= 2);
        assert_int_equal(count_glyph(area, '*'), 2);
        chart_free(&chart);
    }
}

static void a_percentage_has_no_tick_above_100(void **state)
{
    (void)state;
    for (int height = 7; height < 50; height++) {
        Chart chart = {0};
        series_add(chart_add(&chart, "", SERIES_POINTS, INK_RED, '*'), 1, 100);
        Plot plot = draw_plot(blank_area(60, height), &chart);
        assert_near(axis_tick(plot.y, axis_tick_count(plot.y) - 1), 100, 0);
        chart_free(&chart);
    }
}

static void ticks_can_carry_the_names_of_levels(void **state)
{
    (void)state;
    static const char *const names[] = {"Drizzle", "Shower", "Storm"};
    Chart chart = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        tick_names_add(&chart.y_names, names[i]);
    Area area = blank_area(40, 9);
    Plot plot = draw_plot(area, &chart);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_true(area_shows(area_part(area, 0, plot_row(&plot, i + 1), 40, 1), names[i]));
    chart_free(&chart);
}

static void big_digits_are_seven_segments_in_ascii(void **state)
{
    (void)state;
    Area area = blank_area(7, 3);
    area.canvas->ascii = true;
    draw_big_number(area, 0, BOLD, "42");
    assert_string_equal(row_text(area, 0), "     _ ");
    assert_string_equal(row_text(area, 1), "|_|  _|");
    assert_string_equal(row_text(area, 2), "  | |_ ");
}

static void stand_ins_are_printable_ascii(void **state)
{
    (void)state;
    assert_int_equal(ascii_glyph(U'ã'), 'a');
    assert_int_equal(ascii_glyph(U'─'), '-');
    assert_int_equal(ascii_glyph(U'流'), '?');
    for (uint32_t glyph = 0x80; glyph < 0x3000; glyph++)
        assert_in_range(ascii_glyph(glyph), ' ', '~');
}

typedef struct {
    int glyphs;
    int lacking;
} Survey;

/* The source holds these to know users' keys and column names by, and does not draw them. */
static bool is_foreign_letter(uint32_t glyph)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)glyph);
    return glyph >= 0x370 && category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static void survey_file(const char *path, Survey *survey)
{
    Buffer bytes = {0};
    Problems problems = {0};
    assert_true(file_read(path, 1, &bytes, &problems));
    for (const char *text = buffer_text(&bytes); *text;) {
        uint32_t glyph = text_next(&text);
        survey->glyphs += glyph >= 0x80;
        if (glyph >= 0x80 && !is_foreign_letter(glyph) && ascii_glyph(glyph) == '?') {
            print_error("%s: U+%04X has no ASCII stand-in\n", path, (unsigned)glyph);
            survey->lacking++;
        }
    }
    buffer_free(&bytes);
}

static void survey_tree(const char *path, Survey *survey) // NOLINT(misc-no-recursion)
{
    if (text_ends_with(path, ".c") || text_ends_with(path, ".h")) {
        survey_file(path, survey);
        return;
    }
    char **names = file_list(path, "");
    for (char **name = names; name && *name; name++) {
        char *child = format_new("%s/%s", path, *name);
        if (**name != '.')
            survey_tree(child, survey);
        free(child);
    }
    if (names)
        file_list_free(names);
}

static void every_glyph_in_the_source_has_a_stand_in(void **state)
{
    (void)state;
    const char *top = getenv("srcdir");
    char *path = format_new("%s/src", top ? top : ".");
    Survey survey = {0};
    survey_tree(path, &survey);
    free(path);
    assert_true(survey.glyphs > 100);
    assert_int_equal(survey.lacking, 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(text_is_cut_by_its_width_on_screen),
        UNIT_TEST(wide_characters_keep_borders_straight),
        UNIT_TEST(drawing_over_half_a_wide_character_blanks_the_other_half),
        UNIT_TEST(control_codes_never_reach_a_cell),
        UNIT_TEST(text_wraps_at_spaces),
        UNIT_TEST(hints_lose_their_brackets_and_bold_their_keys),
        UNIT_TEST(drawing_is_clipped_to_the_area),
        UNIT_TEST(ticks_are_evenly_spaced_at_any_size),
        UNIT_TEST(a_percentage_has_no_tick_above_100),
        UNIT_TEST(ticks_can_carry_the_names_of_levels),
        UNIT_TEST(big_digits_are_seven_segments_in_ascii),
        UNIT_TEST(stand_ins_are_printable_ascii),
        UNIT_TEST(every_glyph_in_the_source_has_a_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
