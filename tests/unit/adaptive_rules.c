/* The rules that keep a state of their own, and the blended table. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "design/fingerprint.h"
#include "modes/list.h"
#include "support/fixtures.h"

typedef struct {
    Ladder ladder;
    Player player;
} Run;

static Run start_run(const Design *design)
{
    Run run = {.ladder = design_ladder(design)};
    player_start(&run.player, &run.ladder);
    return run;
}

static double attempt(Run *run, const char *attempts)
{
    for (; *attempts; attempts++)
        (*attempts == 'h' ? player_hit : player_miss)(&run->player, &run->ladder, *attempts == 'h');
    return run->player.position;
}

static double wait_seconds(Run *run, double seconds)
{
    player_wait(&run->player, &run->ladder, round_int(seconds * run->ladder.fps));
    return run->player.position;
}

static void assert_panel_says(const Run *run, const char *words, double share)
{
    double shown;
    const Rule *rule = rule_of(run->ladder.difficulty);
    assert_string_equal(rule->explain_next(&run->player, &run->ladder, &shown).text, words);
    assert_near(shown, share, 1e-6);
}

static void blend_moves_in_a_line_from_one_level_to_the_next(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.blend=on");
    Run run = start_run(design);
    assert_true(design_is_smooth(design));
    assert_near(attempt(&run, "hhhh"), 1.8, 0);
    assert_panel_says(&run, "1.80, at 4/5", 0.8);
    assert_near(attempt(&run, "h"), 2, 0);
    assert_near(attempt(&run, "hhhhhhhhhhh"), 3.5, 0);
    assert_near(attempt(&run, "hhhhhhhhhhh"), 4, 0);
}

static void a_step_of_the_staircase_restarts_both_counts(void **state)
{
    (void)state;
    Run run = start_run(DESIGN("stars", "difficulty.rule=staircase", "difficulty.start=2",
                               "difficulty.step=0.5", "difficulty.down_after=2"));
    assert_near(attempt(&run, "hhmhhmhh"), 2, 0);
    assert_panel_says(&run, "2.00, hits 2/3", 2.0 / 3);
    assert_near(attempt(&run, "h"), 2.5, 0);
    assert_near(attempt(&run, "hhm"), 2.5, 0);
    assert_panel_says(&run, "2.50, misses 1/2", 0.5);
    assert_near(attempt(&run, "m"), 2, 0);
    assert_near(attempt(&run, "m"), 2, 0);
    assert_near(attempt(&run, "mmmmmmm"), 1, 0);
}

/* The player's chance of a hit falls in a line from 1 on the first level to 0.4 on the last. */
static void the_staircase_settles_at_the_root_of_a_half(void **state)
{
    (void)state;
    const char *const keys[] = {"difficulty.up_after=2", "difficulty.up_after=3",
                                "difficulty.up_after=4"};
    const double rates[] = {0.707, 0.794, 0.841};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Run run = start_run(
            DESIGN("stars", "difficulty.rule=staircase", "difficulty.step=0.02", keys[i]));
        Random random = random_stream(1, STREAM_SPAWNS);
        for (int attempts = 0; attempts < 100000; attempts++)
            attempt(&run, random_unit(&random) < 1 - 0.2 * (run.player.position - 1) ? "h" : "m");
        assert_near(player_hit_rate(&run.player), rates[i], 0.005);
    }
}

static void the_director_cycles_within_a_minute_with_no_miss(void **state)
{
    (void)state;
    Run run = start_run(DESIGN("stars", "difficulty.rule=director"));
    for (int cycle = 0; cycle < 3; cycle++) {
        assert_near(wait_seconds(&run, 10), 2.5, 0);
        assert_panel_says(&run, "Build, stress 0.0", 0);
        assert_near(wait_seconds(&run, 10), 4, 0);
        assert_panel_says(&run, "Peak, 4 s left", 1);
        assert_near(wait_seconds(&run, 4), 4, 0);
        assert_near(wait_seconds(&run, 1), 3, 0);
        assert_near(wait_seconds(&run, 2), 1, 0);
        assert_panel_says(&run, "Relax, 9 s left", 0.75);
        assert_near(wait_seconds(&run, 9), 1, 0);
    }
}

static void stress_fades_and_ends_the_climb_past_its_limit(void **state)
{
    (void)state;
    Run run = start_run(DESIGN("stars", "difficulty.rule=director"));
    attempt(&run, "m");
    wait_seconds(&run, 12);
    attempt(&run, "mh");
    assert_panel_says(&run, "Build, stress 1.4", 1.4 / 1.5);
    assert_near(attempt(&run, "m"), 2.8, 0);
    assert_contains(rule_of(run.ladder.difficulty)->explain_phase(&run.player, &run.ladder).text,
                    "Peak: stress passed 1.5");
    assert_near(wait_seconds(&run, 4), 2.8, 0);
    attempt(&run, "mmmm");
    wait_seconds(&run, 12);
    assert_panel_says(&run, "Build, stress 0.0", 0);
}

static void the_director_climbs_on_from_a_jump(void **state)
{
    (void)state;
    Run run = start_run(DESIGN("stars", "difficulty.rule=director"));
    wait_seconds(&run, 1);
    player_move(&run.player, &run.ladder, 3, CAUSE_HAND);
    assert_near(wait_seconds(&run, 2), 3.3, 0);
}

static void another_rule_starts_afresh_from_the_same_position(void **state)
{
    (void)state;
    Run run = start_run(DESIGN("stars", "difficulty.rule=director"));
    wait_seconds(&run, 10);
    run.ladder = design_ladder(DESIGN("stars", "difficulty.rule=staircase"));
    player_follow_design(&run.player, &run.ladder);
    assert_panel_says(&run, "2.50, hits 0/3", 0);
    assert_int_equal(run.player.change.cause, CAUSE_NONE);
}

static void the_director_moves_the_levers_of_every_game(void **state)
{
    (void)state;
    for (const char *const *mode = mode_names; *mode; mode++) {
        const Design *design = DESIGN(*mode, "difficulty.rule=director", "game.lives=0",
                                      "difficulty.stress_limit=1000", "game.turns=0");
        Game *game = start_game(design, 1);
        play_frames(start_bot(BOT_EXPERT, game, design), game, design, 19 * design->game.fps);
        assert_true(game->levers_position > 1);
    }
}

static bool same_line(const Design *a, const Design *b)
{
    char *left = design_to_line(a);
    char *right = design_to_line(b);
    bool same = strcmp(left, right) == 0;
    free(left);
    free(right);
    return same;
}

static void a_key_is_in_the_fingerprint_only_if_it_changes_play(void **state)
{
    (void)state;
    const Design *stars = DESIGN("stars");
    assert_true(
        same_line(stars, DESIGN("stars", "difficulty.allow_dips=on", "difficulty.up_after=5",
                                "difficulty.blend=off", "bot.kid.reaction_ms=500")));
    assert_false(same_line(stars, DESIGN("stars", "difficulty.blend=on")));
    assert_false(same_line(DESIGN("stars", "difficulty.rule=staircase"),
                           DESIGN("stars", "difficulty.rule=staircase", "difficulty.up_after=5")));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(blend_moves_in_a_line_from_one_level_to_the_next),
        UNIT_TEST(a_step_of_the_staircase_restarts_both_counts),
        UNIT_TEST(the_staircase_settles_at_the_root_of_a_half),
        UNIT_TEST(the_director_cycles_within_a_minute_with_no_miss),
        UNIT_TEST(stress_fades_and_ends_the_climb_past_its_limit),
        UNIT_TEST(the_director_climbs_on_from_a_jump),
        UNIT_TEST(another_rule_starts_afresh_from_the_same_position),
        UNIT_TEST(the_director_moves_the_levers_of_every_game),
        UNIT_TEST(a_key_is_in_the_fingerprint_only_if_it_changes_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
