/* [ladder] and [constants]: what they make, how they fail, and the ramps of real games. */
#include <math.h>
#include <stdlib.h>

#include "design/fingerprint.h"
#include "design/keys.h"
#include "support/designs.h"

/* It leaves the next key on line 8. */
#define LADDER                                                                                     \
    "[game]\nmode = stars\n[constants]\ngrowth = 1.12\n[ladder]\nlevels = 12\nfrom = 5 * (n - "    \
    "1)\n"

static const char *speed_at(const char *formula, int n)
{
    Draft draft = open_text(TEXT(LADDER "speed = %s\n", formula));
    const char *value = value_of(&draft, TEXT("level.%d.speed", n));
    draft_free(&draft);
    return value;
}

static void every_operator_and_function(void **state)
{
    (void)state;
    const char *const at_level_3[][2] = {
        {"1 + 2 * n - 4 / 8", "6.5"},
        {"growth ^ (n - 1)", "1.2544"},
        {"10 + -2 ^ 2 + 2 ^ 1 ^ 2", "8"},
        {"n < 3 ? 1 : n == 3 ? 2 : 3", "2"},
        {"1 + (n >= 3) + (n != 3) + (n > 1 && n <= 2)", "2"},
        {"min(n, 2) + max(1,n) + max(1, 2, 7)", "12"},
        {"1 + mod(n - 4, 5)", "5"},
        {"floor(n / 2 + 1) + ceil(0.1) + round(n / 2) + abs(-1)", "6"},
        {"sqrt(n) * exp(1) + ln(n)", "5.806814525"},
        {"2 + sin(pi * n / 2) + cos(0)", "2"},
        {"sigmoid(n, 8, 0.5, 3)", "4"},
        {"n / levels", "0.25"},
        {"1.5e-01 * n + (-2) * .05", "0.35"},
    };
    for (int i = 0; i < COUNT_OF(at_level_3); i++)
        assert_string_equal(speed_at(at_level_3[i][0], 3), at_level_3[i][1]);
}

static void formulas_as_people_type_them(void **state)
{
    (void)state;
    const char *const spellings[] = {"Growth * N ^ 2 - 0.5",
                                     "growth×n²−0.5",
                                     "growth * n ** 2 - 1 ÷ 2 ; a comment",
                                     "\"growth * n^2 - .5\"",
                                     "growth\u00a0* SQRT (n ^ 4) - 0.5",
                                     "9,58"};
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(speed_at(spellings[i], 3), "9.58");
}

static void constants_have_any_names_and_build_on_earlier_ones(void **state)
{
    (void)state;
    Draft draft = open_text("[ladder]\nlevels = 2 * floor\nspeed = größe + floor(n / floor)\n"
                            "[constants]\nfloor = 3\ngröße = floor / 2\n"
                            "[game]\nmode = stars\n[difficulty]\nrule = flow\n");
    assert_int_equal(draft.now.design->level_count, 6);
    assert_string_equal(value_of(&draft, "level.6.speed"), "3.5");
    assert_int_equal(draft.now.warnings.count, 0);
    draft_free(&draft);
}

/* Each is put a last bit to either side, as another machine's pow or ln might leave it. */
static void the_last_bits_decide_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"1.05 ^ 5 * %s", "1.276281563"},
                                    {"floor(3 * %s)", "3"},
                                    {"ceil(3 * %s)", "3"},
                                    {"round(2.5 * %s)", "3"},
                                    {"1 + mod(0.6 * %s, 0.2)", "1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(speed_at(replaced(cases[i][0], "%s", "(1 + 4e-16)"), 1), cases[i][1]);
        assert_string_equal(speed_at(replaced(cases[i][0], "%s", "(1 - 4e-16)"), 1), cases[i][1]);
    }
}

static const char *first_seven(const char *formula)
{
    Draft draft = open_text(TEXT("[game]\nmode = stars\n[constants]\nthird = 1 / 3\nhalf = 0.5\n"
                                 "[ladder]\nlevels = 7\nfrom = n - 1\nspeed = %s\n",
                                 formula));
    const char *values = "";
    for (int i = 0; i < 7; i++)
        values = TEXT("%s%g", values, draft.now.design->levels[i].speed);
    draft_free(&draft);
    return values;
}

static void logic_gives_what_a_person_means(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"3 < n < 6 ? 2 : 1", "1112211"},
        {"1 + (6 ≥ n ≥ 2 + 1)", "1122221"},
        {"max(1, 2 * (1 < n <= 2 * n - 3 < 9))", "1122211"},
        {"n == 1 || 3 < n < 6 && n <> 4 ? 2 : 1", "2111211"},
        {"1 + (0 < (2 < n < 5) + (n > 3) < 2)", "1121222"},
        {"1 + ((n > 3) == 0)", "2221111"},
        {"0.1 * n > 0.3 ? 2 : 1", "1112222"},
        {"0.1 * n <= 0.3 ? 2 : 1", "2221111"},
        {"1 + (0.1 * n == 0.3) + 2 * (0.1 * n != 0.7)", "3343331"},
        {"1 + (0.1 * n - 0.3 > 0)", "1112222"},
        {"1 + (sin(pi * n) > 0)", "1111111"},
        {"1 + (1e-15 * n > 2e-15) + (1e12 + n > 1e12 + 5)", "1122233"},
        {"1 + (third * n >= 1)", "1122222"},
        {"1 + floor(third * n)", "1122233"},
        {"ceil(0.1 * n * 10)", "1234567"},
        {"1 + ceil(110.1 * n - 110 * n - 0.1 * n)", "1111111"},
        {"1 + floor(n > 2 ? -n / 2 + 4 : 0)", "1133221"},
        {"1 + (0.5 && 1) + (0.5 || 0) + (0 || 0) + (-2 && half)", "4444444"},
        {"1 + (n / 10 && n - 2) + (0 || n / 10)", "3233333"},
        {"n > 3 && sqrt(n - 3) > 1 ? 2 : 1", "1111222"},
        {"n < 3 || ln(n - 2) > 1 ? 2 : 1", "2211222"},
        {"n < 3 ? 1 : n < 9 ? 1 + (sqrt(n - 3) > 1) : 1 / 0", "1111222"},
        {"0.1 * n - 0.3 ? 2 : 1", "2212222"},
        {"1 + (0.1 * n - 0.3 && 1) + (0 || 0.1 * n - 0.3)", "3313333"},
        {"1 + ceil(sqrt(0.3 - 0.1 * min(n, 3)))", "2211111"},
        {"1 + ceil((0.3 - 0.1 * min(n, 3)) ^ 0.5)", "2211111"},
        {"1 && n > 5 || 0 ? 2 : 1", "1111122"},
        {"n > 5 ? 1 + (0.5 && 2) : 1", "1111122"},
        {"min(5, 10 ^ (100 * n))", "5555555"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(first_seven(cases[i][0]), cases[i][1]);
}

static void a_bad_formula_gets_its_place_and_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"1 +* n", "at character 4 (\"* n\"), a value is missing"},
        {"× 2n", "at character 1"},
        {"1 × 2n", "at character 6 (\"n\"), an operator is missing"},
        {"n² 2", "at character 4 (\"2\"), an operator is missing"},
        {"(n) (2)", "an operator is missing"},
        {"n * 1e999", "a number that is too large"},
        {"1 +", "at its end, a value is missing"},
        {"2 * (n", "at character 5 (\"(n\"), this bracket is never closed"},
        {"n)", "closes none"},
        {"0,5 * n", "at character 2 (\",5 * n\"), a comma is between digits"},
        {"max(1,5 * n, 2)", "a comma is between digits"},
        {"sqrt(1,5)", "a comma is between digits"},
        {"1, n", "outside any function"},
        {"1,000", "is ambiguous"},
        {"n = 3", "to compare, write =="},
        {"n % 2", "write mod(a, b)"},
        {"(n ? 1) : 2", "do not pair up"},
        {"grwth ^ n", "did you mean \"growth\"?"},
        {"rnd()", "there is no function \"rnd\"; use min,"},
        {"sqr(n)", "did you mean \"sqrt\"?"},
        {"pow(2,n)", "as in 2 ^ n"},
        {"log(n)", "write ln(x)"},
        {"sigmoid(n, 2)", "give it 4"},
        {"1 / (n - 3) ^ 2", "gives no number at n = 3"},
        {"1 + sqrt(4 - n)", "gives no number at n = 5"},
        {"min(2, sqrt(n - 3) + 1)", "gives no number at n = 1"},
        {"max(1, ln(4 - n))", "gives no number at n = 4"},
        {"min(2, 1 / (n - 2) ^ 2)", "gives no number at n = 2"},
        {"sqrt(2 - n) > 1 ? 1 : 2", "gives no number at n = 3"},
        {"sqrt(2 - n) ? 1 : 2", "gives no number at n = 3"},
        {"1 + (sqrt(2 - n) || 1)", "gives no number at n = 3"},
        {"sqrt(2 - n) ^ 0", "gives no number at n = 3"},
        {"1 + exp(-1 / (n - 1))", "gives no number at n = 1"},
        {"n < 4 ? 1 : min(2, 1 / 0)", "gives no number at n = 4"},
        {"1 + (n == 2 == 1)", "join two with &&"},
        {"1 + (n > 3 != 1)", "join two with &&"},
        {"n > ? 1 : 2", "at character 5 (\"? 1 : 2\"), a value is missing"},
        {"n == 3 || 5 ? 2 : 1", "at character 11 (\"5 ? 2 : 1\"), a constant alone"},
        {"1 + (5 || n == 3)", "n == 3 || n == 5"},
        {"(n > 3) && (-5)", "n == 3 || n == 5"},
        {"n == 1 || levels || n == 2 ? 2 : 1", "n == 3 || n == 5"},
        {"n > 1 &&", "at its end, a value is missing"},
        {"n > 2 n", "an operator is missing"},
        {"n > 1 and n < 5", "write &&"},
        {"n > 1 | n < 5", "|| for"},
        {"!(n > 3)", "write (n > 3) == 0"},
        {"1 + level / 10", "write n"},
        {"1 + LVL / 10", "write n"},
        {"growth ^ i", "write n"},
        {"1 + levl / 10", "no name \"levl\"; use growth, pi, levels or n (the level's number)"},
        {"2 ^ n", "gives 1024 at n = 10; it must give a number from 0.01 to 1000"},
        {"", "speed has no value"},
        {TEXT("n%s", repeated(" + 1", 70)), "is too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_message(errors_of_text(TEXT(LADDER "speed = %s\n", cases[i][0])),
                           "my.ini:8: error: ", cases[i][1]);
}

static void faults_around_the_formulas(void **state)
{
    (void)state;
    const char *const cases[][4] = {
        {"levels = 12\n", "", "my.ini:5:", "how many levels"},
        {"levels = 12", "levels = 1001", "my.ini:6:", "from 1 to 1000"},
        {"levels = 12", "levels = 5 / 2", "my.ini:6:", "gives 2.5; it must give a whole number"},
        {"levels = 12", "levels = 12\nsped = n", "my.ini:7:", "did you mean \"speed\"?"},
        {"5 * (n - 1)", "0 * n", "my.ini:7:", "level 2 has 0 and level 1"},
        {"from = 5 * (n - 1)", "", "my.ini:5:", "level 2 has no from"},
        {"growth", "n", "my.ini:4:", "the level's number"},
        {"growth", "my-growth", "my.ini:4:", "cannot name a constant"},
        {"1.12", "2 * n", "my.ini:4:", "there is no name \"n\""},
        {"1.12", "1\nGrowth = 2", "my.ini:5:", "given twice"},
        {"[ladder]", "[level.Easy]\n[ladder]", "my.ini:5:", "names its levels 1 to 12"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_message(errors_of_text(replaced(LADDER, cases[i][0], cases[i][1])), cases[i][2],
                           cases[i][3]);
    assert_contains(errors_of_design("saga", "constants.grwth=2"), "did you mean \"growth\"?");
    assert_contains(errors_of_design("saga", "level.21.speed=2"), "levels 1 to 20");
}

static void assert_warns(const char *text, const char *place, const char *part)
{
    Draft draft = open_text(text);
    assert_one_message(take_messages(&draft.now.warnings), place, part);
    draft_free(&draft);
}

static void one_formula_gets_one_warning(void **state)
{
    (void)state;
    assert_warns(LADDER "speed = growth / n\n", "my.ini:8:",
                 "level 2 is easier than level 1, the level before it, because of its speed, and "
                 "so at 10 more");
    assert_warns(LADDER, "my.ini:4:", "no formula uses the constant growth");
    assert_warns(LADDER "speed = growth\n[level.13]\nspeed = 2\n",
                 "my.ini:9:", "since levels = 12");
    assert_warns(LADDER "speed = growth\n[level.12]\nspeed = 1\n",
                 "my.ini:10:", "level 12 is easier");
}

static void formulas_make_the_table_that_would_be_typed(void **state)
{
    (void)state;
    Draft made =
        open_text(LADDER "speed = growth ^ (n - 1)\nspawn = 1 / (n - 2) ^ 2\nwindow = 0,9\n"
                         "[level.2]\nspawn = 3\n");
    const char *text = "[game]\nmode = stars\n";
    for (int n = 1; n <= 12; n++)
        text = TEXT("%s[level.L%d]\nfrom = %d\nspeed = %.10g\nspawn = %.10g\nwindow = 0.9\n", text,
                    n, 5 * (n - 1), pow(1.12, n - 1), n == 2 ? 3 : 1 / pow(n - 2, 2));
    Draft typed = open_text(text);
    char *lines[] = {design_to_line(made.now.design), design_to_line(typed.now.design)};
    assert_string_equal(lines[0], lines[1]);
    for (int i = 0; i < 12; i++)
        assert_memory_equal(&made.now.design->levels[i], &typed.now.design->levels[i],
                            offsetof(Level, name));
    free(lines[0]);
    free(lines[1]);
    draft_free(&made);
    draft_free(&typed);
}

static void edits_reach_formulas_and_are_saved_as_formulas(void **state)
{
    (void)state;
    Draft draft = open_text(LADDER "speed = growth ^ (n - 1) ; steady\n");
    set_value(&draft, "constants", "growth", "1.2");
    assert_string_equal(draft.change.text, "growth 1.12 → 1.20");
    assert_string_equal(value_of(&draft, "level.3.speed"), "1.44");
    set_value(&draft, "ladder", "speed", "growth * n");
    assert_string_equal(draft.change.text, "speed growth ^ (n - 1) → growth * n");
    set_value(&draft, "level.3", "speed", "4");
    assert_string_equal(draft.change.text, "level 3 speed 3.6 → 4.0");
    save_design(&draft, NULL);
    assert_string_equal(
        read_text("my.ini"),
        replaced(LADDER "speed = growth * n ; steady\n\n[level.3]\nspeed = 4\n", "1.12", "1.2"));

    Design *copy = design_copy(draft.now.design);
    draft_free(&draft);
    Section section;
    assert_true(option_is_numeric(design_find_key(copy, "constants.GROWTH", &section)));
    assert_true(option_is_numeric(design_find_key(copy, "ladder.window", &section)));
    assert_false(option_is_numeric(design_find_key(copy, "ladder.speed", &section)));
    assert_null(design_find_key(copy, "level.13.speed", &section));
    design_free(copy);
}

static double position_after(const Design *design, double seconds)
{
    Player player;
    Ladder ladder = design_ladder(design);
    player_start(&player, &ladder);
    player_wait(&player, &ladder, (int)round(seconds * ladder.fps));
    return player.position;
}

static void the_ramps_of_real_games(void **state)
{
    (void)state;
    Draft draft = load_design("tetris", NULL, NULL);
    const Design *design = draft.now.design;
    assert_near(design->levels[14].speed / design->levels[0].speed, 141.67, 0.005);
    draft_free(&draft);

    draft = load_design("dinosaur-ramp", NULL, NULL);
    design = draft.now.design;
    assert_int_equal(design->level_count, 2);
    assert_near(6 * levers_at(design, position_after(design, 50)).speed, 6 + 0.001 * 3000, 1e-6);
    assert_true(position_after(design, 116.6) < 2 && position_after(design, 116.7) == 2);
    draft_free(&draft);

    draft = load_design("risk-of-rain", NULL, NULL);
    design = draft.now.design;
    assert_near(levers_at(design, position_after(design, 12 * 60)).spawn,
                (1 + 0.0506 * 2 * 12) * 1.15 * 1.15, 1e-8);
    draft_free(&draft);

    draft = load_design("saga", NULL, NULL);
    assert_int_equal(draft.now.warnings.count, 0);
    set_value(&draft, "difficulty", "allow_dips", "off");
    assert_contains(take_messages(&draft.now.warnings), "level 6 is easier than level 5");
    draft_free(&draft);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_operator_and_function),
        SCRATCH_TEST(formulas_as_people_type_them),
        SCRATCH_TEST(constants_have_any_names_and_build_on_earlier_ones),
        SCRATCH_TEST(the_last_bits_decide_nothing),
        SCRATCH_TEST(logic_gives_what_a_person_means),
        SCRATCH_TEST(a_bad_formula_gets_its_place_and_cause),
        SCRATCH_TEST(faults_around_the_formulas),
        SCRATCH_TEST(one_formula_gets_one_warning),
        SCRATCH_TEST(formulas_make_the_table_that_would_be_typed),
        SCRATCH_TEST(edits_reach_formulas_and_are_saved_as_formulas),
        SCRATCH_TEST(the_ramps_of_real_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
