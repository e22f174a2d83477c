/* Design files and --set arguments that must be refused, at their place and with a way out. */
#include <sys/stat.h>

#include "support/designs.h"

#define STARS "[game]\nmode = stars\n"
#define CURVE "[progression]\n[anchors]\n2 = 1\n50 = 100\n100 = 500\n"

typedef struct {
    const char *text;
    int line;
    const char *part;
} Refusal;

static void assert_refused(const Refusal *cases, int count)
{
    for (int i = 0; i < count; i++)
        assert_one_message(errors_of_text(cases[i].text), TEXT("my.ini:%d: error: ", cases[i].line),
                           cases[i].part);
}

static void bad_values_in_files_and_flags(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"gap", "1,000", "ambiguous, as the comma may mark thousands; write 1000 or 1"},
        {"gap", "50px", "50px is not a number; use a number from 1 to 1000000 (frames)"},
        {"gap", "nan", "not a number"},
        {"gap", "inf", "not a number"},
        {"gap", "1e999", "not a number"},
        {"gap", "0x10", "not a number"},
        {"gap", "1 000", "not a number"},
        {"gap", "1.000,5", "not a number"},
        {"gap", "", "gap has no value"},
        {"gap", "0", "out of range; use a number from 1 to"},
        {"gap", "−5", "out of range"},
        {"fps", "99999999999", "out of range"},
        {"lives", "2.5", "has a fraction; use a whole number"},
        {"livs", "2", "did you mean \"lives\"?"},
        {"gravity", "2", "it belongs under [stars]"},
        {"title", "caf\xe9", "UTF-8"},
        {"title", "\x1b[2J", "text"},
        {"title", repeated("x", 256), "too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_one_message(errors_of_text(TEXT(STARS "%s = %s\n", cases[i][0], cases[i][1])),
                           "my.ini:3: error: ", cases[i][2]);
        assert_one_message(errors_of_design("stars", TEXT("game.%s=%s", cases[i][0], cases[i][1])),
                           TEXT("--set game.%s=", cases[i][0]), cases[i][2]);
    }
}

static void unknown_names_offer_the_nearest(void **state)
{
    (void)state;
    const Refusal cases[] = {
        {STARS "[stars]\ngravty = 0.2\n", 4, "did you mean \"gravity\"?"},
        {STARS "[dificulty]\nrule = flow\n", 3, "did you mean \"difficulty\"?"},
        {STARS "[levl.Storm]\nspeed = 2\n", 3, "did you mean \"level.NAME\"?"},
        {STARS "[bots.novice]\n", 3, "did you mean \"bot.NAME\"?"},
        {STARS "[difficulty]\nrule = flwo\n", 4, "did you mean \"flow\"?"},
        {"[game]\nmode = rythm\n", 2, "did you mean \"rhythm\"?"},
        {CURVE "[spike]\n", 6, "did you mean \"spikes\"?"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void faults_of_layout(void **state)
{
    (void)state;
    const Refusal cases[] = {
        {STARS "[stars\ngravity = 0.2\n", 3, "no closing bracket; write [stars]"},
        {STARS "[stars] gravity = 0.2\n", 3, "text after [stars]"},
        {STARS "gap 50\n", 3, "\"gap 50\" is not understood"},
        {STARS "= 50", 3, "is not understood"},
        {STARS "gap = 40\nGAP = 50\n", 4, "given twice, first on line 3"},
        {STARS "[Game]\n", 3, "given twice, first on line 1"},
        {"gap = 40\n" STARS, 1, "before any section"},
        {"", 1, "game.mode is missing"},
        {STARS "[level.]\n", 3, "name is missing"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void values_that_do_not_agree(void **state)
{
    (void)state;
    const Refusal cases[] = {
        {STARS "[level.A]\nfrom = 3\n", 4, "the first must have from = 0"},
        {STARS "[level.A]\nfrom = 0\n[level.B]\n", 5, "level B has no from"},
        {STARS "[level.A]\nfrom = 0\n[level.B]\nfrom = 0\n", 6, "from must rise"},
        {STARS "[difficulty]\nstart = 2\n", 4, "past the last level"},
        {STARS "[difficulty]\nrule = sigmoid\n", 4, "give both steepness and midpoint"},
        {CURVE "2.0 = 4\n", 6, "given twice"},
        {CURVE "ten = 4\n", 6, "\"ten\" is not a level"},
        {CURVE "[spikes]\n101 = 3\n", 7, "from 1 to 100"},
        {"[progression]\nlimit = 5\n", 2, "give limit, steepness and midpoint together"},
        {"[progression]\n[anchors]\n1 = 1\n", 2, "too few points"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

static void every_error_is_listed_whatever_the_line_ends(void **state)
{
    (void)state;
    const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *errors = errors_of_text(
            replaced(STARS "gap = x\n\noops\n[stars\ngravty = 1\n", "\n", endings[i]));
        assert_int_equal(count_occurrences(errors, "\n"), 4);
        assert_starts_with(errors, "my.ini:3: error: gap");
        assert_contains(errors, "\nmy.ini:5: error: \"oops\"");
        assert_contains(errors, "\nmy.ini:6: error: this heading");
        assert_contains(errors, "\nmy.ini:7: error: [stars] has no key");
    }
}

static void things_that_are_no_text_file(void **state)
{
    (void)state;
    char with_nul[] = STARS "gap = 5\0"
                            "0\n";
    write_bytes("my.ini", &(Buffer){with_nul, sizeof with_nul - 1, sizeof with_nul});
    assert_one_message(errors_of_design("my.ini", NULL), "my.ini:3: error: ", "not text");

    Buffer cut = *utf16_of(STARS, false, true);
    cut.length--;
    write_bytes("my.ini", &cut);
    assert_one_message(errors_of_design("my.ini", NULL), "my.ini:2: error: ", "UTF-16");

    assert_int_equal(mkdir("folder.ini", 0700), 0);
    assert_one_message(errors_of_design("folder.ini", NULL), "folder.ini: error: ", "a directory");
    assert_one_message(errors_of_design("gone.ini", NULL), "gone.ini: error: ", "cannot read");
}

static void faults_of_set(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"gap=3", "not SECTION.KEY=VALUE"},
        {"game.gap", "not SECTION.KEY=VALUE"},
        {"level.Strom.speed=2", "did you mean \"Storm\"?"},
        {"gmae.gap=2", "did you mean \"game\"?"},
        {"rhythm.rests=0", "no effect here"},
    };
    write_text("my.ini", STARS "[level.Storm]\nfrom = 0\n");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_message(errors_of_design("my.ini", cases[i][0]),
                           TEXT("--set %s: error: ", cases[i][0]), cases[i][1]);

    Edits flags = {0};
    Problems problems = {0};
    assert_true(edits_add_argument(&flags, "--set", "game.gap=2", &problems));
    assert_false(edits_add_argument(&flags, "--set", "Game.GAP=3", &problems));
    assert_one_message(take_messages(&problems), "--set Game.GAP=3: error: ", "given twice");
    edits_free(&flags);
}

static void a_file_holds_one_megabyte(void **state)
{
    (void)state;
    const char *full = TEXT(STARS "%s", repeated(";", (1 << 20) - (int)strlen(STARS)));
    Draft draft = open_text(full);
    draft_free(&draft);
    assert_one_message(errors_of_text(TEXT("%s;", full)), "my.ini: error: ", "the limit is 1 MB");
}

static void a_ladder_holds_a_thousand_levels(void **state)
{
    (void)state;
    Buffer levels = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&levels, "[level.L%d]\nfrom = %d\n", i, i);
    const char *full = TEXT(STARS "%s", keep_text(&levels));
    Draft draft = open_text(full);
    assert_string_equal(value_of(&draft, "level.L999.from"), "999");
    draft_free(&draft);
    assert_one_message(errors_of_text(TEXT("%s[level.More]\nfrom = 1000\n", full)),
                       "my.ini:2003: error: ", "the limit is 1,000");
}

static void bots_that_a_design_cannot_add(void **state)
{
    (void)state;
    const Refusal cases[] = {
        {STARS "[bot.]\n", 3, "name is missing"},
        {TEXT(STARS "[bot.%s]\n", repeated("x", 200)), 3, "name is too long"},
        {STARS "[bot.Idle]\n", 3, "is built in"},
        {STARS "[bot.kid.ini]\n", 3, "cannot hold \".\""},
        {STARS "[bot.kid]\n[bot.KID]\n", 4, "given twice"},
    };
    assert_refused(cases, COUNT_OF(cases));

    const char *full = STARS;
    for (int i = 0; i < MOST_OWN_BOTS; i++)
        full = TEXT("%s[bot.kid%d]\n", full, i);
    Draft draft = open_text(full);
    assert_int_equal(design_find_bot(draft.now.design, "KID15"), MOST_BOTS - 1);
    assert_string_equal(value_of(&draft, "bot.kid15.reaction_ms"), "290");
    draft_free(&draft);
    assert_one_message(errors_of_text(TEXT("%s[bot.more]\n", full)),
                       "my.ini:19: error: ", "up to 16");
}

static void a_field_holds_4096_things(void **state)
{
    (void)state;
    const Refusal cases[] = {
        {STARS "gap = 1\n[stars]\ngravity = 0.00001\n", 5, "the limit is 4,096"},
        {"[game]\nmode = rhythm\ngap = 1\n[rhythm]\nframes_per_move = 900\n", 5, "4,096"},
        {"[game]\nmode = dodger\ngap = 1\n[dodger]\nmin_speed = 0.01\nmax_speed = 0.02\n", 6,
         "4,096"},
    };
    assert_refused(cases, COUNT_OF(cases));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(bad_values_in_files_and_flags),
        SCRATCH_TEST(unknown_names_offer_the_nearest),
        SCRATCH_TEST(faults_of_layout),
        SCRATCH_TEST(values_that_do_not_agree),
        SCRATCH_TEST(every_error_is_listed_whatever_the_line_ends),
        SCRATCH_TEST(things_that_are_no_text_file),
        SCRATCH_TEST(faults_of_set),
        SCRATCH_TEST(a_file_holds_one_megabyte),
        SCRATCH_TEST(a_ladder_holds_a_thousand_levels),
        SCRATCH_TEST(bots_that_a_design_cannot_add),
        SCRATCH_TEST(a_field_holds_4096_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
