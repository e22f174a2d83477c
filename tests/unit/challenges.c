/* The built-in challenges are fair puzzles. */
#include "base/memory.h"
#include "canvas/draw.h"
#include "lab/challenge.h"
#include "support/fixtures.h"
#include "support/workspace.h"
#include "ui/challenge/challenge.h"

/* A value for each `vary`, in the order of the brief. */
static const struct {
    const char *name;
    double values[MOST_VARIED_KEYS];
} answers[] = {
    {"01-wall", {1.35}},        {"02-dots", {0.4}},          {"03-experts", {2.5, 200}},
    {"04-streak", {0.8, 0.22}}, {"05-tiers", {22, 1}},       {"06-s-curve", {105, 0.025}},
    {"07-flow", {0.8, 1.5}},    {"08-growth", {1.08, 0.85}}, {"09-hop", {190, 9}},
    {"10-luck", {30, 2}},
};

static bool none_is_unmet(void *context, const Judgement *so_far)
{
    (void)context;
    return so_far->unmet == 0;
}

/* NULL values leave the challenge as it starts. */
static Judgement judged_with(const Challenge *challenge, const double *values)
{
    const Brief *brief = &challenge->brief;
    Resolved tuned;
    assert_true(resolve_varied(&tuned, brief->base, brief->keys, values,
                               values ? brief->key_count : 0, IGNORE_PROBLEMS));
    Answer answer = challenge_take_answer(challenge, &tuned.document);
    assert_string_equal(answer.note, "");
    Judgement judgement;
    assert_true(brief_judge(brief, answer.design, &judgement, (Onlooker){.told = none_is_unmet}));
    design_free(answer.design);
    resolved_free(&tuned);
    return judgement;
}

static void assert_told_in_few_words(const Document *file)
{
    enum { COLUMNS = 78 };
    assert_int_equal(wrapped_height(brief_text(file, "story", 0), COLUMNS), 2);
    assert_non_null(brief_text(file, "hint", 1));
    assert_between(wrapped_height(brief_text(file, "lesson", 0), COLUMNS), 2, 3);
}

static void each_starts_unsolved_has_an_answer_and_is_not_solved_at_the_ends(void **state)
{
    (void)state;
    assert_null(challenge_name(COUNT_OF(answers)));
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Challenge *challenge = challenge_open(answers[i].name, IGNORE_PROBLEMS);
        assert_non_null(challenge);
        const Brief *brief = &challenge->brief;
        assert_told_in_few_words(&challenge->original.file);
        if (judged_with(challenge, NULL).unmet == 0)
            fail_msg("%s starts with no goal unmet", answers[i].name);
        if (judged_with(challenge, answers[i].values).met < brief->goal_count)
            fail_msg("%s is not solved by its answer", answers[i].name);
        for (int corner = 0; corner < 1 << brief->key_count; corner++) {
            double ends[MOST_VARIED_KEYS] = {0};
            for (int key = 0; key < brief->key_count; key++)
                ends[key] = corner >> key & 1 ? brief->keys[key].high : brief->keys[key].low;
            if (judged_with(challenge, ends).unmet == 0)
                fail_msg("%s has no goal unmet at corner %d", answers[i].name, corner);
        }
        challenge_free(challenge);
    }
}

static void an_answer_that_needs_another_script_is_refused_with_the_cause(void **state)
{
    (void)state;
    assert_true(create_game("own", IGNORE_PROBLEMS));
    const char *design = read_text("own.ini");
    const char *script = read_text("own.lua");
    write_text("own.lua", TEXT("assert(settings.more == 1)\n%s", script));
    write_text("own.ini", "[game]\nscript = own.lua\n[script]\nslide = 3\nmore = 1\n"
                          "[lever.zone]\nvalue = 70\n[ladder]\nlevels = 1\n"
                          "[brief]\ngoal = novice.seconds>9\nvary = game.gap\n");
    Challenge *challenge = challenge_open("own.ini", IGNORE_PROBLEMS);
    assert_non_null(challenge);
    write_text("own.lua", script);
    write_text("own.ini", design);
    Tab *tab = until_test_ends(memory_new(1, sizeof *tab));
    assert_true(draft_open(&tab->draft, "own.ini", NULL, &(Edits){0}, IGNORE_PROBLEMS));
    tab->challenge = challenge;
    Problems problems = {0};
    assert_false(challenge_save_answer(tab, &problems));
    assert_contains(take_messages(&problems), "broken");
    draft_free(&tab->draft);
    challenge_free(challenge);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_starts_unsolved_has_an_answer_and_is_not_solved_at_the_ends),
        SCRATCH_TEST(an_answer_that_needs_another_script_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
