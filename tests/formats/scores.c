/* The score line and the fingerprint. Players' files hold both, so neither may change. */
#include "base/file.h"
#include "base/text.h"
#include "class/results.h"
#include "design/fingerprint.h"
#include "recording/player_name.h"
#include "scores/file.h"
#include "support/designs.h"
#include "support/score_line.h"

static const char design[] = "[game]\nmode = stars\ngap = 40\n"
                             "[level.Calm]\nfrom = 0\n[level.Storm]\nfrom = 5\nspeed = 1.5\n";

#define DESIGN_LINE                                                                                \
    "[game]|mode=stars|gap=40|[difficulty]|[stars]|[level.1]|[level.2]|from=5|speed=1.5"

static const char version_1_line[] =
    "1,\"Lovelace, Ada\",stars,31,62.5,'=Storm,4294967295,"
    "2025-03-01T09:30:00Z,lives,31,5," DESIGN_LINE ",4bb607d593f85d54\n";

static uint64_t fingerprint_with(const char *text, const char *flag)
{
    write_text("my.ini", text);
    Draft draft = load_design("my.ini", NULL, flag);
    uint64_t fingerprint = design_fingerprint(draft.now.design);
    draft_free(&draft);
    return fingerprint;
}

static void a_version_1_line_is_read_and_written(void **state)
{
    (void)state;
    Score score;
    assert_true(score_parse(&score, version_1_line));
    assert_string_equal(score.player, "Lovelace, Ada");
    assert_string_equal(score.level, "=Storm");
    assert_string_equal(score.design_line, DESIGN_LINE);
    assert_near(score.score, 31, 0);
    assert_near(score.seconds, 62.5, 0);
    assert_int_equal(score.seed, UINT32_MAX);
    assert_int_equal(score.ending, ENDING_LIVES);
    assert_int_equal(score.misses, 5);
    assert_int_equal(score.fingerprint, fingerprint_with(design, NULL));

    Buffer line = {0};
    score_write(&score, &line);
    assert_string_equal(keep_text(&line), version_1_line);
    score_free(&score);
}

static void a_line_cut_anywhere_is_no_score(void **state)
{
    (void)state;
    Score score;
    for (int length = 0; version_1_line[length] != '\n'; length++)
        assert_false(score_parse(&score, TEXT("%.*s", length, version_1_line)));
    assert_false(score_parse(&score, TEXT("2%s", version_1_line + 1)));
    assert_false(score_parse(&score, replaced(version_1_line, "62.5", "nan")));
}

static void fingerprints_stay_as_they_were_released(void **state)
{
    (void)state;
    assert_int_equal(fingerprint_with("[game]\nmode = rhythm\n[rhythm]\nrests = 0.125\n"
                                      "[difficulty]\nrule = flow\ntarget = 0.7\n",
                                      NULL),
                     0x804ce1a812ddc9a5);
    assert_int_equal(fingerprint_with("[game]\nmode = dodger\n[difficulty]\nrule = sigmoid\n"
                                      "by = seconds\nsteepness = 0.1\nmidpoint = 30\n",
                                      NULL),
                     0xda6aa6169f614611);
    assert_int_equal(fingerprint_with("[game]\nmode = targeting\n[targeting]\nhome = Paris\n"
                                      "scoring = inverse\n",
                                      NULL),
                     0xfc433fb3e74d44f6);
}

static void only_difficulty_changes_a_fingerprint(void **state)
{
    (void)state;
    uint64_t usual = fingerprint_with(design, NULL);
    const char *const same[] = {"game.title=Other", "game.gap=40,0", "stars.gravity=0.15",
                                "difficulty.target=0.5", "bot.novice.timing_ms=1"};
    const char *const different[] = {"game.lives=4", "stars.gravity=0.1500001",
                                     "difficulty.rule=flow", "level.Storm.from=6",
                                     "level.Calm.noise=0.5"};
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(fingerprint_with(design, same[i]), usual);
    for (int i = 0; i < COUNT_OF(different); i++)
        assert_int_not_equal(fingerprint_with(design, different[i]), usual);
    assert_int_equal(fingerprint_with(replaced(design, "Storm", "Gale"), NULL), usual);
}

static void a_design_line_makes_the_design_again(void **state)
{
    (void)state;
    const char *const games[] = {"stars", "rhythm", "dodger", "targeting"};
    for (int game = 0; game < COUNT_OF(games); game++) {
        for (int rule = 0; rule < RULE_COUNT; rule++) {
            Draft draft =
                load_design(games[game], NULL, TEXT("difficulty.rule=%s", rule_names[rule]));
            const Design *original = draft.now.design;
            Design *twin = design_from_line(until_test_ends(design_to_line(original)));
            assert_non_null(twin);
            assert_int_equal(design_fingerprint(twin), design_fingerprint(original));
            assert_int_equal(twin->difficulty.rule, rule);
            assert_int_equal(twin->level_count, original->level_count);
            for (int i = 0; i < twin->level_count; i++)
                assert_near(twin->levels[i].speed, original->levels[i].speed, 0);
            design_free(twin);
            draft_free(&draft);
        }
    }
    assert_null(design_from_line(""));
    assert_null(design_from_line("[game]|mode=chess"));
}

static void scores_are_compared_within_a_fingerprint(void **state)
{
    (void)state;
    const Score played[] = {{"Ada", "stars", 10, .fingerprint = 1},
                            {"Ada", "stars", 99, .fingerprint = 2},
                            {"Adam", "stars", 30, .fingerprint = 1},
                            {"Ada", "stars", 20, .fingerprint = 1}};
    Scores scores = {0};
    for (int i = 0; i < COUNT_OF(played); i++)
        scores_add(&scores, played[i]);

    Ranking ranking = ranking_of(&scores);
    assert_int_equal(ranking.count, 2);
    assert_int_equal(ranking.groups->count, 3);
    for (int i = 0; i < 3; i++)
        assert_near(ranking.groups->scores[i].score, 30 - 10 * i, 0);
    assert_int_equal(ranking.groups->results.entrant_count, 2);
    assert_near(ranking.groups->results.entrants[1].best.score, 20, 0);
    ranking_free(&ranking);
    scores_free(&scores);
}

static void a_name_is_never_a_path_or_a_formula(void **state)
{
    (void)state;
    const char *const good[] = {"Ada",
                                "Zoë O'Neil-Smith",
                                "李雷",
                                "2B",
                                "Ada ",
                                repeated("x", 24),
                                repeated("あ", 24),
                                repeated("か\u3099", 13),
                                repeated("e\u0301", 24)};
    const char *const bad[] = {"",
                               " ",
                               "..",
                               "a/b",
                               "a\\b",
                               "=1+1",
                               "-x",
                               "@x",
                               "a\x1b[m",
                               "a\nb",
                               "\xff",
                               repeated("x", 25),
                               repeated("あ", 25),
                               "\u0301"};
    for (int i = 0; i < COUNT_OF(good); i++)
        assert_null(name_fault(good[i]));
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_non_null(name_fault(bad[i]));
}

static void spacing_case_and_accent_form_make_no_second_name(void **state)
{
    (void)state;
    const char *const spellings[] = {"zo\u00eb  b", "ZOE\u0308\u00a0B", "Zo\u00eb B \u00a0",
                                     "Zo\u00eb\u3000B"};
    write_text("state/ramplab/players/Zo\u00eb  B/offset-ms", "5\n");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(names_same(spellings[i], "Zo\u00eb B"));
        assert_contains(until_test_ends(path_state_folder(spellings[i])), "players/Zo\u00eb  B");
    }
    assert_true(names_same("ΟΔΥΣΣΕΑΣ", "οδυσσεας"));
    assert_false(names_same("Zoe B", "Zo\u00eb B") || names_same("Ann A", "AnnA"));
}

static void a_players_best_is_kept_for_each_fingerprint(void **state)
{
    (void)state;
    const char *const players[] = {"Zo\u00eb", "zoe\u0308", "ZO\u00cb (player 2)", "Zo\u00eby"};
    Buffer lines = {0};
    for (int game = 0; game < 400; game++)
        score_write(&(Score){.score = game,
                             .design_line = "",
                             .fingerprint = (uint64_t)game / 4,
                             .player = "NAME"},
                    &lines);
    for (int i = 0; i < COUNT_OF(players); i++) {
        write_text("state/ramplab/scores.csv", replaced(buffer_text(&lines), "NAME", players[i]));
        Bests bests = {0};
        bests_read(&bests, "Zo\u00eb", &(Problems){0});
        for (int design_number = 0; i < 3 && design_number < 100; design_number++)
            assert_near(bests_find(&bests, (uint64_t)design_number), 4 * design_number + 3, 0);
        assert_true(isnan(bests_find(&bests, i < 3 ? 100 : 0)));
        bests_free(&bests);
    }
    buffer_free(&lines);
}

static void a_date_that_a_spreadsheet_rewrote_stays_one_cell(void **state)
{
    (void)state;
    Score score;
    Score again;
    Buffer line = {0};
    assert_true(score_parse(&score, version_1_line));
    TEXT_SET(score.date, "%s", "Dec 25, 2026");
    score_write(&score, &line);
    assert_true(score_parse(&again, keep_text(&line)));
    assert_string_equal(again.date, "Dec 25, 2026");
    score_free(&score);
    score_free(&again);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_date_that_a_spreadsheet_rewrote_stays_one_cell),
        SCRATCH_TEST(a_version_1_line_is_read_and_written),
        SCRATCH_TEST(a_line_cut_anywhere_is_no_score),
        SCRATCH_TEST(fingerprints_stay_as_they_were_released),
        SCRATCH_TEST(only_difficulty_changes_a_fingerprint),
        SCRATCH_TEST(a_design_line_makes_the_design_again),
        SCRATCH_TEST(scores_are_compared_within_a_fingerprint),
        SCRATCH_TEST(a_name_is_never_a_path_or_a_formula),
        SCRATCH_TEST(spacing_case_and_accent_form_make_no_second_name),
        SCRATCH_TEST(a_players_best_is_kept_for_each_fingerprint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
