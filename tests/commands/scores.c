/* `scores`, on the account's own file and on a board. */
#include "base/text.h"
#include "scores/score.h"
#include "support/command.h"

static const char *line_of(const char *player, const char *design, int score, int fingerprint)
{
    return TEXT("1,%s,%s,%d,20.5,Storm,7,2025-03-01T09:30:00Z,lives,9,5,,%016d\n", player, design,
                score, fingerprint);
}

static void no_scores_is_an_empty_table(void **state)
{
    (void)state;
    assert_columns(output_of("scores --format csv"), "player,design,score,seconds,level,seed,date");
    assert_string_equal(output_of("scores --format json"), "[]\n");
}

static void scores_are_grouped_and_best_first(void **state)
{
    (void)state;
    write_text("state/ramplab/scores.csv",
               TEXT("%s%s%s%s", line_of("Ada", "stars", 10, 1), line_of("Ada", "stars", 20, 2),
                    line_of("Ada", "rhythm", 5, 3), line_of("Ada", "stars", 30, 1)));
    assert_int_equal(count_rows(output_of("scores --format csv")), 4);
    const char *csv = output_of("scores stars --format csv");
    assert_int_equal(count_rows(csv), 3);
    assert_starts_with(rows_of(csv), "Ada,stars,30,20.5,Storm,7,2025-03-01T09:30:00Z");
    assert_near(number(csv, 1, "score"), 10, 0);
    assert_near(number(csv, 2, "score"), 20, 0);
}

static void a_board_is_merged_and_shown_as_plain_text(void **state)
{
    (void)state;
    write_text("board/a.csv", TEXT("%storn", line_of("=1+1", "stars", 10, 1)));
    write_text("board/b.csv", line_of("Bo\x1b[2J", "stars", 20, 1));
    Result result = ramplab("scores --board board --format csv");
    assert_int_equal(result.status, 0);
    assert_string_equal(cell(result.out, 0, "player"), "Bo?[2J");
    assert_string_equal(cell(result.out, 1, "player"), "'=1+1");
    assert_contains(result.err, "board/a.csv:2: warning: skipped 1 line");
    assert_lacks(output_of("scores --board board"), "\x1b");

    setenv("RAMPLAB_BOARD", "board", 1);
    assert_string_equal(output_of("scores --format csv --svg class.svg"), result.out);
    assert_contains(read_text("class.svg"), "people (2 games)");
    assert_contains(failure_of("scores --board gone", 1), "gone: error: ");
}

/* Under the rule "fixed" a design line has no `from`, which is no change to tell of. */
static void a_change_is_told_against_the_named_design(void **state)
{
    (void)state;
    write_text("config/ramplab/my.ini", sample_design);
    const char *design_line =
        "[game]|mode=stars|[difficulty]|rule=fixed|[stars]|[level.1]|[level.2]|"
        "speed=1.5|spawn=1.25|multiplier=3";
    write_text("board/a.csv",
               TEXT("1,Ada,my,1,2,A,7,2025-03-01T09:30:00Z,lives,9,5,%s,%s\n", design_line,
                    fingerprint_text(text_hash(design_line), FINGERPRINT_DIGITS).text));
    const char *csv = output_of("scores --board board --format csv");
    assert_columns(csv,
                   "player,design,score,seconds,level,seed,date,ending,fingerprint,round,changed");
    assert_string_equal(cell(csv, 0, "round"), "");
    assert_string_equal(cell(csv, 0, "changed"), "rule table → fixed, Shower speed 1.4 → 1.5");
}

static void restarts_do_not_decide_what_is_shown(void **state)
{
    (void)state;
    const char *restart = replaced(line_of("Cy", "rhythm", 0, 2), "lives", "quit");
    write_text("board/a.csv",
               TEXT("%s%s%s%s", repeated(restart, 4), repeated(line_of("Di", "dodger", 1, 3), 3),
                    line_of("Ada", "stars", 10, 1), line_of("Bo", "stars", 10, 1)));
    output_of("scores --board board --svg class.svg");
    assert_contains(read_text("class.svg"), "stars: people against");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(no_scores_is_an_empty_table),
        COMMAND_TEST(scores_are_grouped_and_best_first),
        COMMAND_TEST(a_board_is_merged_and_shown_as_plain_text),
        COMMAND_TEST(a_change_is_told_against_the_named_design),
        COMMAND_TEST(restarts_do_not_decide_what_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
