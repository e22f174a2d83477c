/* Points from CSV, as people and spreadsheets write it. */
#include "curve/samples.h"
#include "support/workspace.h"

static Samples read_samples(const Buffer *bytes)
{
    Samples samples;
    Problems problems = {0};
    if (!samples_read(&samples, bytes, "xp.csv", &problems))
        fail_msg("%.400s\n%s", buffer_text(bytes), take_messages(&problems));
    until_test_ends(samples.points);
    return samples;
}

static const char *errors_of(const char *text)
{
    Samples samples;
    Problems problems = {0};
    if (samples_read(&samples, bytes_of(text), "xp.csv", &problems))
        fail_msg("accepted: %.400s", text);
    samples_free(&samples);
    return take_messages(&problems);
}

static void assert_points(Samples samples, const Point *expected, int count)
{
    assert_int_equal(samples.count, count);
    for (int i = 0; i < count; i++) {
        assert_near(samples.points[i].x, expected[i].x, 0);
        assert_near(samples.points[i].y, expected[i].y, 0);
    }
}

static void untidy_files_give_the_same_points(void **state)
{
    (void)state;
    const Point expected[] = {{1, 0.5}, {2, 1.125}, {30, -4}};
    const char *const texts[] = {
        "1,0.5\n2,1.125\n30,-4\n",
        "level,xp\r\n1,0.5\r\n2,1.125\r\n30,-4",
        "level,xp\r1,0.5\r2,1.125\r30,-4\r",
        "1\t0.5\n2\t1.125\n30\t-4\n",
        "1;0,5\n2;1,125\n30;-4\n",
        "level\txp\n1\t0,5\n2\t1,125\n30\t−4\n",
        "\"1\",\"0,5\"\n\"2\",\"1,125\"\n\"30\",\"-4\"\n",
        "  1 , 0.5 \n\t2,\t1.125\n30,\u00a0-4\n",
        "Turnip Land\nExported, by hand\n\nlevel,xp\n1,0.5\n\n2,1.125\n,\n30,-4\n\n\n",
        "2024;;\n;;\n;level;xp\n;1;0,5\n;2;1,125\n;30;-4\n",
        "level,,xp\n1,,0.5\n2,,1.125\n30,,-4\n",
        "1\t\t0.5\n2\t\t1.125\n30\t\t-4\n",
        "sep=;\nlevel;xp\n1;0.5\n2;1.125\n30;-4\n",
        "# levels, by hand\n1,0.5,\n# 1,9\n2,1.125,\n30,-4,\n",
        "level,\"xp,\n\"\"net\"\"\",note\n1,5e-1,a\n2,1.125,\"b,c\"\n3E1,-4.0,\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_points(read_samples(bytes_of(texts[i])), expected, 3);
        assert_points(read_samples(bytes_of(TEXT("\xef\xbb\xbf%s", texts[i]))), expected, 3);
        for (int form = 0; form < 4; form++)
            assert_points(read_samples(utf16_of(texts[i], form & 1, form & 2)), expected, 3);
    }
}

static void the_header_names_the_axes(void **state)
{
    (void)state;
    Samples samples = read_samples(bytes_of("A title\nNiveau;\"Durée; min\"\n1;2\n"));
    assert_string_equal(samples.x_name, "Niveau");
    assert_string_equal(samples.y_name, "Durée; min");
}

static void faults_are_refused_at_their_line(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"1,2\n2,\"1,000\"\n", "xp.csv:2: error: ", "write 1000 or 1"},
        {"1;2\n2;1,000\n", "xp.csv:2: error: ", "ambiguous"},
        {"1;2,5\n2;1.250\n", "xp.csv:2: error: ", "the point may mark thousands; write 1250"},
        {"x,y\n1,2\n2,1,000\n", "xp.csv:3: error: ", "this row has 3 values"},
        {"level,xp\r1,2\r2,50px\r", "xp.csv:3: error: ", "xp is \"50px\", which is not a number"},
        {"1,2\r\n\r\n2,nan\r\n", "xp.csv:3: error: ", "not a number"},
        {"x,y\n1,\n2,3\n", "xp.csv:2: error: ", "a value is missing"},
        {",1\n2,3\n", "xp.csv:1: error: ", "a value is missing"},
        {"x,y,z\n1,,2\n", "xp.csv:2: error: ", "y is missing"},
        {"l,2\n2,3\n", "xp.csv:1: error: ", "x is \"l\""},
        {"\"a\nb\",c\n1,2\n2\n", "xp.csv:4: error: ", "c is missing"},
        {"1,2\n2,1e200\n", "xp.csv:2: error: ", "out of range"},
        {"1,2\n2,\"3\n4,5\n", "xp.csv:2: error: ", "never closes"},
        {"1,2\n2,\x01\n", "xp.csv:2: error: ", "not text"},
        {"level,xp\n", "xp.csv: error: ", "no row holds two numbers"},
        {"", "xp.csv: error: ", "no row holds two numbers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_message(errors_of(cases[i][0]), cases[i][1], cases[i][2]);
}

static void a_file_holds_a_hundred_thousand_rows(void **state)
{
    (void)state;
    const char *full = TEXT("x,y\n%s", repeated("1,2\n", 100000));
    assert_int_equal(read_samples(bytes_of(full)).count, 100000);
    assert_one_message(errors_of(TEXT("%s1,2\n", full)),
                       "xp.csv:100002: error: ", "the limit is 100,000");
}

static void differences_are_the_rise_for_each_unit_of_x(void **state)
{
    (void)state;
    Problems problems = {0};
    Samples samples = read_samples(bytes_of("4,70\n1,0\n2,10\n"));
    assert_true(samples_take_differences(&samples, "xp.csv", &problems));
    assert_points(samples, (Point[]){{2, 10}, {4, 30}}, 2);

    samples = read_samples(bytes_of("1,0\n2,10\n2,11\n"));
    assert_false(samples_take_differences(&samples, "xp.csv", &problems));
    assert_one_message(take_messages(&problems), "xp.csv: error: ", "x 2 comes twice");

    samples = read_samples(bytes_of("0,0\n1e-99,1e99\n"));
    assert_false(samples_take_differences(&samples, "xp.csv", &problems));
    assert_one_message(take_messages(&problems), "xp.csv: error: ", "out of range");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(untidy_files_give_the_same_points),
        SCRATCH_TEST(the_header_names_the_axes),
        SCRATCH_TEST(faults_are_refused_at_their_line),
        SCRATCH_TEST(a_file_holds_a_hundred_thousand_rows),
        SCRATCH_TEST(differences_are_the_rise_for_each_unit_of_x),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
