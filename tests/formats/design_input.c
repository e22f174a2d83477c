/* Untidy design files and --set arguments that must mean the same as clean ones. */
#include "support/designs.h"

static const char clean[] = "[game]\n"
                            "title = Étoiles 星 🌠\n"
                            "mode = stars\n"
                            "gap = 45\n"
                            "[difficulty]\n"
                            "by = hits\n"
                            "[level.Calm]\n"
                            "from = 0\n"
                            "[level.Storm]\n"
                            "from = 5\n"
                            "speed = 1.4\n"
                            "[stars]\n"
                            "gravity = 0.25\n";

static void assert_reads_as_clean(const Buffer *bytes)
{
    write_bytes("my.ini", bytes);
    Draft draft = load_design("my.ini", NULL, NULL);
    assert_string_equal(value_of(&draft, "game.title"), "Étoiles 星 🌠");
    assert_string_equal(value_of(&draft, "game.mode"), "stars");
    assert_string_equal(value_of(&draft, "game.gap"), "45");
    assert_string_equal(value_of(&draft, "difficulty.by"), "hits");
    assert_string_equal(value_of(&draft, "level.Storm.speed"), "1.4");
    assert_string_equal(value_of(&draft, "stars.gravity"), "0.25");
    assert_int_equal(draft.now.design->level_count, 2);
    draft_free(&draft);
}

static void assert_no_difference(const char *old, const char *with)
{
    assert_reads_as_clean(bytes_of(replaced(clean, old, with)));
}

static void any_line_ends_and_encoding(void **state)
{
    (void)state;
    const char *const endings[] = {"\n", "\r\n", "\r", "\r\r\n"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *ended = replaced(clean, "\n", endings[i]);
        const char *texts[] = {ended, replaced(ended, TEXT("0.25%s", endings[i]), "0.25"),
                               TEXT("%s\x1a", ended)};
        for (int j = 0; j < COUNT_OF(texts); j++) {
            assert_reads_as_clean(bytes_of(texts[j]));
            assert_reads_as_clean(bytes_of(TEXT("\xef\xbb\xbf%s", texts[j])));
            for (int form = 0; form < 4; form++)
                assert_reads_as_clean(utf16_of(texts[j], form & 1, form & 2));
        }
    }
}

static void any_spacing(void **state)
{
    (void)state;
    assert_no_difference("gap", "    gap");
    assert_no_difference("\n", " \t\n\n\t");
    assert_no_difference(" = ", "=");
    assert_no_difference(" = ", ": ");
    assert_no_difference(" = ", "\t=\t");
    assert_no_difference(" = ", "\u00a0=\u00a0");
    assert_no_difference("[level.Storm]", "[ level . Storm ]");
    assert_no_difference("gap", TEXT("%sgap", repeated(" ", 300)));
    assert_no_difference("gap =", TEXT("gap =%s", repeated(" ", 300)));
}

static void any_letter_case(void **state)
{
    (void)state;
    assert_no_difference("[game]", "[GAME]");
    assert_no_difference("[level.", "[Level.");
    assert_no_difference("gravity", "Gravity");
    assert_no_difference("stars", "STARS");
    assert_no_difference("hits", "Hits");
}

static void quotes_round_a_value(void **state)
{
    (void)state;
    assert_no_difference("45", "\"45\"");
    assert_no_difference("45", "'45' ; it's easy");
    assert_no_difference("hits", "“hits”");
    assert_no_difference("Étoiles 星 🌠", "\"Étoiles 星 🌠\" # \"stars\"");

    Draft draft = open_text("[game]\nmode = stars\ntitle = \"No. #1; the best\" ; why not\n");
    assert_string_equal(value_of(&draft, "game.title"), "No. #1; the best");
    draft_free(&draft);
}

static void comments_of_any_length(void **state)
{
    (void)state;
    assert_no_difference("45", "45 # easy");
    assert_no_difference("45", "45;easy");
    assert_no_difference("[stars]", "[stars] ; [rhythm]\n# gravity = 9");
    /* inih's own buffer holds 200 bytes, so the tail is tried at each place around that. */
    for (int length = 180; length <= 300; length++) {
        const char *comment = TEXT("; %sgap=9", repeated("x", length));
        assert_no_difference("gap = 45", TEXT("gap = 45 %s\n%s", comment, comment));
    }
    assert_no_difference("45", TEXT("45 # %s", repeated("é", 200000)));
}

static void numbers_as_people_write_them(void **state)
{
    (void)state;
    const char *const quarters[] = {"0,25", "0,250", ".25", "+0.25", "2.5e-1", "25E-2", "00.250"};
    for (int i = 0; i < COUNT_OF(quarters); i++)
        assert_no_difference("0.25", quarters[i]);
}

static void a_long_title_is_kept_whole(void **state)
{
    (void)state;
    const char *title = repeated("é ", 80);
    Draft draft = open_text(TEXT("[game]\nmode = stars\ntitle = %send\n", title));
    assert_string_equal(value_of(&draft, "game.title"), TEXT("%send", title));
    draft_free(&draft);
}

static void only_the_mode_is_required(void **state)
{
    (void)state;
    Draft draft = open_text("[game]\nmode = stars");
    assert_int_equal(draft.now.design->level_count, 1);
    assert_string_equal(value_of(&draft, "level.Normal.speed"), "1");
    assert_string_equal(value_of(&draft, "stars.gravity"), "0.15");
    draft_free(&draft);
}

static void set_reads_values_as_a_file_does(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"stars.gravity=0,15", "stars.gravity", "0.15"},
        {"STARS.Gravity=0.2", "stars.gravity", "0.2"},
        {" game.gap = 50 ", "game.gap", "50"},
        {"game.gap: 50", "game.gap", "50"},
        {"game.gap=50 # easy", "game.gap", "50"},
        {"game.gap=\"50\"", "game.gap", "50"},
        {"game.gap=50\r", "game.gap", "50"},
        {"game.lives=2", "game.lives", "2"},
        {"difficulty.rule=FLOW", "difficulty.rule", "flow"},
        {"level.storm.speed=2", "level.Storm.speed", "2"},
        {"bot.novice.reaction_ms=500", "bot.novice.reaction_ms", "500"},
        {"game.title=No. #1; a=b", "game.title", "No. #1; a=b"},
    };
    write_text("my.ini", clean);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Draft draft = load_design("my.ini", NULL, cases[i][0]);
        assert_string_equal(value_of(&draft, cases[i][1]), cases[i][2]);
        draft_free(&draft);
    }
}

static void the_key_of_set_follows_the_last_dot(void **state)
{
    (void)state;
    write_text("my.ini", replaced(clean, "Storm", "World 1.2: Sky"));
    Draft draft = load_design("my.ini", NULL, "level.World 1.2: Sky.speed=2.5");
    assert_near(draft.now.design->levels[1].speed, 2.5, 0);
    draft_free(&draft);
}

static void stray_bytes_stand_in_comments_only(void **state)
{
    (void)state;
    assert_no_difference("[stars]", "; \xe9t\xe9\n[stars] # \x93x\x94");
    assert_no_difference("45", "\"45\" ; \xe2\x82");
    const char *const wrong[] = {"g\xe4p = 5", "[level.\xc9]", "\xe9", "title = \"; \xe9\""};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_one_message(errors_of_text(TEXT("[game]\nmode = stars\n%s\n", wrong[i])),
                           "my.ini:3: error: ", "UTF-8");

    Draft draft = open_text("[game] ; caf\xe9 \r\nmode = stars");
    assert_string_equal(until_test_ends(document_plain_text(&draft.file)),
                        "[game] ; caf?\nmode = stars\n");
    draft_free(&draft);
}

static void a_quoted_value_may_hold_quotes(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"\"Say \"go\"; then run\"", "Say \"go\"; then run"},
        {"\"Say \"go\" ; then run\" ; a \"note\"", "Say \"go\" ; then run"},
        {"\"Press \"#\" or \";\" now\"", "Press \"#\" or \";\" now"},
        {"\"\"Go\" #1\"", "\"Go\" #1"},
        {"“Say “go”; then run”", "Say “go”; then run"},
        {"'It's 'on'; go' ; Ada's", "It's 'on'; go"},
        {"'It's easy' ; for the twins'", "It's easy"},
        {"\"A 5\" nail\" ; long", "A 5\" nail"},
        {"\"Rain\" ; or \"Hail\"", "Rain"},
        {"\"Rain\";\"Hail\"", "Rain"},
        {"\"Go\" and \"stop\" ; both", "\"Go\" and \"stop\""},
        {"“Go”, then “stop; now”", "“Go”, then “stop; now”"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Draft draft = open_text(TEXT("[game]\nmode = stars\ntitle = %s\n", cases[i][0]));
        assert_string_equal(value_of(&draft, "game.title"), cases[i][1]);
        draft_free(&draft);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_line_ends_and_encoding),
        SCRATCH_TEST(any_spacing),
        SCRATCH_TEST(any_letter_case),
        SCRATCH_TEST(quotes_round_a_value),
        SCRATCH_TEST(comments_of_any_length),
        SCRATCH_TEST(numbers_as_people_write_them),
        SCRATCH_TEST(a_long_title_is_kept_whole),
        SCRATCH_TEST(only_the_mode_is_required),
        SCRATCH_TEST(set_reads_values_as_a_file_does),
        SCRATCH_TEST(the_key_of_set_follows_the_last_dot),
        SCRATCH_TEST(stray_bytes_stand_in_comments_only),
        SCRATCH_TEST(a_quoted_value_may_hold_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
