/* A score file that a spreadsheet has saved again gives the same scores, or names the cause. */
#include "base/text.h"
#include "scores/file.h"
#include "support/score_line.h"
#include "support/workspace.h"

#define OWN_FILE "state/ramplab/scores.csv"
#define HEADER                                                                                     \
    "version,player,design,score,seconds,level,seed,date,ending,hits,misses,recipe,fingerprint\n"
#define ZOE "1,Zoë,stars,31,62.125,Storm,7,2025-03-01T09:30:00Z,lives,30,5,,4bb607d593f85d54\n"

/* Gives the scores as ramplab writes them, and then any notes. */
static const char *read_again(void)
{
    Scores scores = {0};
    Problems notes = {0};
    Buffer text = {0};
    assert_true(own_scores_read(&scores, &notes));
    for (int i = 0; i < scores.count; i++)
        score_write(&scores.items[i], &text);
    buffer_add(&text, take_messages(&notes));
    scores_free(&scores);
    return keep_text(&text);
}

static const char *read_as(const char *text)
{
    write_text(OWN_FILE, text);
    return read_again();
}

static void assert_read_and_added_to(const Buffer *bytes)
{
    write_bytes(OWN_FILE, bytes);
    assert_string_equal(read_again(), ZOE);
    Score score;
    assert_true(score_parse(&score, ZOE));
    assert_true(own_scores_append(&score, &(Problems){0}));
    score_free(&score);
    assert_string_equal(read_again(), ZOE ZOE);

    Scores on_board = {0};
    score_file_parse(read_bytes(OWN_FILE), "board.csv", &on_board, &(Problems){0});
    assert_int_equal(on_board.count, 2);
    scores_free(&on_board);
}

static const char *with_lines_quoted(const char *text)
{
    return replaced(TEXT("\"%s$", replaced(text, "\n", "\"\n\"")), "\"$", "");
}

static void any_separator_quoting_line_end_and_encoding(void **state)
{
    (void)state;
    const char *clean = HEADER ZOE;
    const char *semicolons = replaced(clean, ",", ";");
    const char *const texts[] = {
        clean,
        semicolons,
        replaced(semicolons, ".", ","),
        TEXT("sep=;\n%s;;;\n", semicolons),
        replaced(clean, ",", "\t"),
        replaced(clean, "\n", ",,\n"),
        with_lines_quoted(clean),
        with_lines_quoted(replaced(clean, ",", "\",\"")),
        replaced(clean, "1,Zoë", "1.0,Zoë"),
        replaced(replaced(clean, "score,seconds", "Seconds,Score"), "31,62.125", "62.125,31"),
        replaced(replaced(clean, "version", "note,version"), "1,Zoë", "good,1,Zoë"),
    };
    const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        for (int j = 0; j < COUNT_OF(endings); j++) {
            const char *text = replaced(texts[i], "\n", endings[j]);
            assert_read_and_added_to(bytes_of(text));
            assert_read_and_added_to(bytes_of(TEXT("\xef\xbb\xbf%s", text)));
            assert_read_and_added_to(utf16_of(text, j == 0, true));
        }
    }
}

static void a_fingerprint_rounded_as_a_number_comes_back_from_the_design_line(void **state)
{
    (void)state;
    char design_line[32];
    Digits hex;
    int gap = 0;
    do {
        TEXT_SET(design_line, "[game]|gap=%d", gap++);
        hex = fingerprint_text(text_hash(design_line), FINGERPRINT_DIGITS);
    } while (strspn(hex.text, "0123456789") < FINGERPRINT_DIGITS);
    const char *line = replaced(ZOE, ",4bb607d593f85d54", TEXT("%s,%s", design_line, hex.text));
    const char *rounded = TEXT("%.2E", strtod(hex.text, NULL));
    assert_string_equal(read_as(replaced(line, hex.text, rounded)), line);
    assert_contains(read_as(replaced(ZOE, "4bb607d593f85d54", rounded)),
                    "cannot be its fingerprint");
}

static void what_cannot_be_read_has_its_cause_named(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"62.125", "6.166.666.667", "\"6.166.666.667\" cannot be its seconds"},
        {",31,", ",\"1,234\",", "\"1,234\" cannot be its score"},
        {"1,Zoë", "2,Zoë", "\"2\" cannot be its version"},
        {"Zoë", "Zo\xeb", "save the file as CSV in UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = replaced(replaced(HEADER ZOE, cases[i][0], cases[i][1]), "\n", "\r\n");
        assert_contains(read_as(text), "scores.csv:2: warning: ");
        assert_contains(read_as(text), cases[i][2]);
    }
    assert_contains(read_as(replaced(replaced(HEADER ZOE, "seed,", ""), ",7,", ",")),
                    "the header has no column \"seed\"");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_separator_quoting_line_end_and_encoding),
        SCRATCH_TEST(a_fingerprint_rounded_as_a_number_comes_back_from_the_design_line),
        SCRATCH_TEST(what_cannot_be_read_has_its_cause_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
