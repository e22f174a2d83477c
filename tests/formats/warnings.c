/* Advice on designs that are valid but unwise. */
#include "base/file.h"
#include "base/text.h"
#include "design/shipped.h"
#include "support/designs.h"

/* Each leaves the next key on line 8. */
#define TWO_LEVELS(mode) "[game]\nmode = " mode "\ngap = 200\n" LADDER
#define LADDER "[level.A]\nfrom = 0\n[level.B]\nfrom = 5\n"

static const char *warnings_of(const char *text)
{
    Draft draft = open_text(text);
    const char *warnings = take_messages(&draft.now.warnings);
    draft_free(&draft);
    return warnings;
}

static void assert_warns(const char *text, int line, const char *part)
{
    const char *warnings = warnings_of(text);
    assert_one_message(warnings, TEXT("my.ini:%d: warning: ", line), part);
    assert_contains(warnings, "; ");
}

static void a_cliff(void **state)
{
    (void)state;
    assert_warns(TWO_LEVELS("stars") "speed = 2\nspawn = 2\n", 8, "a cliff from A to B");
    assert_warns(TWO_LEVELS("rhythm") "speed = 2\nspawn = 2\n", 8, "a cliff from A to B");
    assert_string_equal(warnings_of(TWO_LEVELS("stars") "speed = 1.4\nspawn = 1.25\n"), "");
}

static void a_cliff_in_any_lever_that_the_game_reads(void **state)
{
    (void)state;
    assert_warns(TWO_LEVELS("dodger") "spawn = 10\n", 8,
                 "10 times as hard in one step (spawn 1 → 10)");
    assert_warns(TWO_LEVELS("dodger") "speed = 1.1\nwindow = 0.1\n", 9, "11 times as hard");
    assert_warns(TWO_LEVELS("rhythm") "chords = 1\nspawn = 1.3\n", 8, "2.6 times as hard");
    assert_warns(TWO_LEVELS("dodger") "speed = 0.2\nwindow = 0.125\n", 9,
                 "by its window alone, 8 times");
    assert_warns(TWO_LEVELS("stars") "speed = 7\nspawn = 0.3\n", 8, "by its speed alone, 7 times");
    assert_string_equal(warnings_of(TWO_LEVELS("dodger") "spawn = 2\nspeed = 2\nwindow = 2\n"), "");

    const char *ignored =
        TWO_LEVELS("stars") "chords = 1\nspawn = 1.3\n[level.C]\nfrom = 9\nspawn = 1.3\n";
    assert_warns(ignored, 8, "chords has no effect");
}

static void a_big_step_that_is_climbed_slowly_is_no_cliff(void **state)
{
    (void)state;
    const char *steep = TWO_LEVELS("stars") "speed = 10\n[difficulty]\nblend = on\n";
    assert_warns(steep, 8, "a cliff");
    assert_string_equal(warnings_of(replaced(steep, "from = 5", "from = 100")), "");
    assert_warns(replaced(steep, "blend = on", "rule = flow"), 8, "a cliff");
    assert_string_equal(warnings_of(replaced(steep, "blend = on", "rule = flow\nstep = 0.1")), "");
}

static void a_level_easier_than_the_last_but_not_a_plateau(void **state)
{
    (void)state;
    assert_warns(TWO_LEVELS("stars") "speed = 0.9\n", 8, "B is easier than A");
    assert_warns(TWO_LEVELS("stars") "window = 1.5\n", 8, "because of its window");
    assert_string_equal(
        warnings_of(TWO_LEVELS("stars") "speed = 0.9\n[difficulty]\nallow_dips = yes\n"), "");
    assert_string_equal(warnings_of(TWO_LEVELS("stars") "multiplier = 2\n"), "");
    assert_string_equal(warnings_of(TWO_LEVELS("rhythm") "multiplier = 2\n"), "");
}

static void a_level_out_of_reach(void **state)
{
    (void)state;
    const char *ladder = TWO_LEVELS("stars");
    assert_warns(replaced(ladder, "gap = 200", "turns = 4"), 7, "B cannot be reached");
    assert_warns(replaced(ladder, "gap = 200", "seconds = 2"), 7, "B cannot be reached");
    assert_string_equal(warnings_of(replaced(ladder, "gap = 200", "turns = 6")), "");
    assert_warns(
        TEXT("%s[difficulty]\nrule = sigmoid\nsteepness = 1\nmidpoint = 5\nshare = 0.2\n", ladder),
        7, "raise difficulty.share");
    const char *directed = TEXT("%s[difficulty]\nrule = director\n", ladder);
    assert_warns(replaced(directed, "gap = 200", "seconds = 9"), 7,
                 "lower difficulty.build_seconds");
    assert_string_equal(warnings_of(replaced(directed, "gap = 200", "seconds = 11")), "");
}

static void a_level_that_one_hit_steps_over(void **state)
{
    (void)state;
    const char *ladder = "[game]\nmode = stars\n[level.A]\nfrom = 0\nmultiplier = 10\n"
                         "[level.B]\nfrom = 12\n[level.C]\nfrom = 18\n";
    assert_warns(ladder, 7, "B cannot be reached: one hit goes from 10 to 20");
    assert_string_equal(warnings_of(replaced(ladder, "18", "21")), "");
    assert_string_equal(warnings_of(TEXT("%s[difficulty]\nby = hits\n", ladder)), "");
    assert_warns(replaced(ladder, "= 10", "= 0"), 7, "pays nothing");
}

static void speeds_that_round_to_the_same_frames(void **state)
{
    (void)state;
    assert_warns(TWO_LEVELS("rhythm") "speed = 1.1\n", 8, "both round to 4 frames");
}

static void a_star_that_cannot_be_reached_in_time(void **state)
{
    (void)state;
    assert_contains(warnings_of(TWO_LEVELS("stars") "spawn = 20\n"),
                    "my.ini:8: warning: at B a star cannot always be reached");
}

static void flow_or_tiers_with_one_life(void **state)
{
    (void)state;
    const char *flow = "[game]\nmode = stars\nlives = 1\n[difficulty]\nrule = flow\n";
    assert_warns(flow, 5, "with one life");
    assert_warns(replaced(flow, "flow", "tiers"), 5, "with one life");
    assert_string_equal(warnings_of(replaced(flow, "flow", "table")), "");
    assert_string_equal(warnings_of(replaced(flow, "lives = 1", "lives = 0")), "");
}

static void an_empty_tier(void **state)
{
    (void)state;
    assert_warns("[game]\nmode = targeting\n[level.A]\nfrom = 0\nreach = 2\n[level.B]\nfrom = 5\n",
                 5, "A is an empty tier");
}

static void the_section_of_another_game(void **state)
{
    (void)state;
    assert_warns("[game]\nmode = stars\n[rhythm]\nrests = 0\n", 3, "[rhythm] has no effect");
    assert_warns(TWO_LEVELS("stars") "chords = 0.5\n", 8, "chords has no effect");
    assert_warns(TWO_LEVELS("rhythm") "reach = 50\n", 8, "reach has no effect");
}

static void a_bot_named_nearly_as_a_built_in_one(void **state)
{
    (void)state;
    const char *design = "[game]\nmode = stars\n[bot.novise]\n";
    assert_warns(design, 3, "did you mean \"novice\"?");
    assert_string_equal(warnings_of(replaced(design, "novise", "nick")), "");
    assert_string_equal(warnings_of(replaced(design, "novise", "novice2")), "");
}

static void anchors_with_no_plateau(void **state)
{
    (void)state;
    assert_warns("[progression]\n[anchors]\n1 = 1\n2 = 2\n3 = 4\n4 = 8\n", 2, "no plateau");
}

static void shipped_designs_have_none(void **state)
{
    (void)state;
    int checked = 0;
    for (const ShippedFile *file = shipped_files; file->path; file++)
        if (text_ends_with(file->path, ".lua"))
            assert_true(
                file_create(text_after(file->path, "new/") ? "NAME.lua" : path_name(file->path),
                            BUFFER_OF((const char *)file->text), FILE_USUAL));
    for (const ShippedFile *file = shipped_files; file->path; file++) {
        if (text_after(file->path, "tour/") || text_after(file->path, "challenges/") ||
            !text_ends_with(file->path, ".ini"))
            continue;
        const char *warnings = warnings_of((const char *)file->text);
        if (*warnings)
            fail_msg("%s: %s", file->path, warnings);
        checked++;
    }
    assert_true(checked > 5);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_cliff),
        SCRATCH_TEST(a_cliff_in_any_lever_that_the_game_reads),
        SCRATCH_TEST(a_big_step_that_is_climbed_slowly_is_no_cliff),
        SCRATCH_TEST(a_level_easier_than_the_last_but_not_a_plateau),
        SCRATCH_TEST(a_level_out_of_reach),
        SCRATCH_TEST(a_level_that_one_hit_steps_over),
        SCRATCH_TEST(speeds_that_round_to_the_same_frames),
        SCRATCH_TEST(a_star_that_cannot_be_reached_in_time),
        SCRATCH_TEST(flow_or_tiers_with_one_life),
        SCRATCH_TEST(an_empty_tier),
        SCRATCH_TEST(the_section_of_another_game),
        SCRATCH_TEST(a_bot_named_nearly_as_a_built_in_one),
        SCRATCH_TEST(anchors_with_no_plateau),
        SCRATCH_TEST(shipped_designs_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
