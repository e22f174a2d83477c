/* The first five rules, the levers, spawn timing, lives and players. */
#include "design/keys.h"
#include "support/fixtures.h"

static double position_of(const Game *game)
{
    return game_player(game)->position;
}

/* Reports each "h" as a hit and each "m" as a miss, and returns the position reached. */
static double attempt(Game *game, const Design *design, const char *attempts)
{
    for (; *attempts; attempts++)
        (*attempts == 'h' ? game_hit : game_miss)(game, design, *attempts == 'h');
    return position_of(game);
}

/* Steps to the next spawn, and returns its frame. */
static int next_spawn(Game *game, const Design *design)
{
    do
        game_step(game, design);
    while (!game->spawn_due && !game_over(game));
    return game->frame;
}

static void fixed_stays_at_start(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.rule=fixed", "difficulty.start=2.5");
    Game *game = start_game(design, 1);
    assert_near(position_of(game), 2.5, 0);
    assert_near(attempt(game, design, "hhhhhhhhhhhhh"), 2.5, 0);
    assert_near(attempt(game, design, "mmmm"), 2.5, 0);
}

static void table_by_score_counts_multiplied_points(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "level.Drizzle.multiplier=3");
    Game *game = start_game(design, 1);
    assert_near(attempt(game, design, "h"), 1, 0);
    assert_near(attempt(game, design, "h"), 2, 0);
    assert_near(attempt(game, design, "mm"), 2, 0);
}

static void table_by_hits_ignores_points_and_misses(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.by=hits", "level.Drizzle.multiplier=3");
    Game *game = start_game(design, 1);
    assert_near(attempt(game, design, "hhmhh"), 1, 0);
    assert_near(attempt(game, design, "h"), 2, 0);
}

static void table_by_streak_falls_to_the_bottom_on_a_miss(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.by=streak");
    Game *game = start_game(design, 1);
    report_hits(game, design, 20);
    assert_near(position_of(game), 4, 0);
    assert_near(attempt(game, design, "m"), 1, 0);
    assert_near(attempt(game, design, "hhhh"), 1, 0);
    assert_int_equal(game_player(game)->best_streak, 20);
}

static void table_by_seconds_moves_on_the_frame(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.by=seconds", "game.lives=0");
    Game *game = start_game(design, 1);
    step_frames(game, design, 5 * 60 - 1);
    assert_int_equal(game->levers.level, 0);
    game_step(game, design);
    assert_int_equal(game->levers.level, 1);
    assert_int_equal(game_player(game)->change.cause, CAUSE_TIME);
}

static void tiers_go_up_stay_or_go_down_by_the_turn(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("stars", "difficulty.rule=tiers", "difficulty.start=2", "game.lives=0");
    Game *game = start_game(design, 1);
    assert_near(attempt(game, design, "h"), 3, 0);
    assert_near(attempt(game, design, "mh"), 3, 0);
    assert_near(attempt(game, design, "mmh"), 3, 0);
    assert_near(attempt(game, design, "mm"), 3, 0);
    assert_near(attempt(game, design, "m"), 2, 0);
    assert_int_equal(game_player(game)->turns, 4);
    assert_near(attempt(game, design, "mmmmmmmmm"), 1, 0);
    assert_near(attempt(game, design, "hhhhhh"), 4, 0);
    assert_near(attempt(game, design, "mmm"), 3, 0);
}

static void sigmoid_follows_its_formula(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.rule=sigmoid", "difficulty.share=0.8",
                                  "difficulty.steepness=0.5", "difficulty.midpoint=4");
    Game *game = start_game(design, 1);
    assert_near(position_of(game), 1.286087013, 1e-9);
    assert_near(attempt(game, design, "hhhh"), 2.2, 1e-9);
    assert_near(attempt(game, design, "hhhh"), 3.113912987, 1e-9);
    report_hits(game, design, 100);
    assert_near(position_of(game), 3.4, 1e-9);
}

static const Design *flow_from_level_2(void)
{
    return DESIGN("stars", "difficulty.rule=flow", "difficulty.start=2", "difficulty.target=0.85",
                  "difficulty.step=0.5", "game.lives=0");
}

static void flow_steps_by_its_target_within_the_ladder(void **state)
{
    (void)state;
    const Design *design = flow_from_level_2();
    Game *game = start_game(design, 1);
    assert_near(attempt(game, design, "h"), 2.075, 0);
    assert_near(attempt(game, design, "m"), 1.65, 0);
    assert_near(attempt(game, design, "mmm"), 1, 0);
    report_hits(game, design, 50);
    assert_near(position_of(game), 4, 0);
}

static void flow_does_not_drift_at_its_target(void **state)
{
    (void)state;
    const Design *design = flow_from_level_2();
    Game *game = start_game(design, 1);
    for (int round = 0; round < 1000; round++)
        assert_near(attempt(game, design, "hhhhhhmhhhhhhmhhhhhm"), 2, 0);
}

static void a_half_that_doubles_misplace_rounds_up(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.gap=14", "level.Drizzle.spawn=1.12");
    assert_true(design->game.gap / design->levels[0].spawn < 12.5);
    assert_int_equal(levers_at(design, 1).gap, 13);
    assert_int_equal(round_int(12.499999), 12);
}

static void a_position_summed_to_a_half_is_the_upper_level(void **state)
{
    (void)state;
    const Design *design =
        DESIGN("stars", "difficulty.rule=flow", "difficulty.target=0.9", "difficulty.step=0.5");
    Game *game = start_game(design, 1);
    report_hits(game, design, 9);
    assert_int_equal(game->levers.level, 0);
    assert_near(attempt(game, design, "h"), 1.5, 0);
    assert_int_equal(game->levers.level, 1);
}

static void levers_are_interpolated_but_the_multiplier_is_the_nearest(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "level.Shower.window=0.6", "level.Shower.noise=0.8",
                                  "level.Shower.chords=0.4", "level.Shower.multiplier=5");
    Levers levers = levers_at(design, 1.25);
    assert_near(levers.speed, 1.1, 1e-12);
    assert_near(levers.spawn, 1.0625, 1e-12);
    assert_near(levers.window, 0.9, 1e-12);
    assert_near(levers.noise, 0.2, 1e-12);
    assert_near(option_number(option_find(design->level_options, "chords"), &levers), 0.1, 1e-12);
    assert_int_equal(levers.gap, 47);
    assert_near(levers.multiplier, 1, 0);
    assert_near(levers_at(design, 1.5).multiplier, 5, 0);
    assert_near(levers_at(design, 4).speed, 2.4, 0);
}

static void the_gap_is_at_least_one_frame(void **state)
{
    (void)state;
    assert_int_equal(levers_at(DESIGN("stars", "game.gap=1", "level.Drizzle.spawn=5"), 1).gap, 1);
}

static void keys_that_are_left_out_have_their_defaults(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm");
    Design *bare = design_new(design->mode);
    Difficulty difficulty = bare->difficulty;
    Levers levers = levers_at(bare, 1);
    double share = *design_number(bare, "difficulty.share");
    double target = *design_number(bare, "difficulty.target");
    double chords = *design_number(bare, "level.Normal.chords");
    design_free(bare);
    assert_int_equal(difficulty.rule, table_rule_index);
    assert_int_equal(difficulty.by, SIGNAL_SCORE);
    assert_int_equal(difficulty.tries, 3);
    assert_near(difficulty.start, 1, 0);
    assert_near(share, 1, 0);
    assert_near(target, 0.85, 0);
    assert_near(difficulty.step, 0.5, 0);
    assert_true(levers.speed == 1 && levers.spawn == 1 && levers.window == 1);
    assert_true(levers.multiplier == 1 && levers.noise == 0 && chords == 0);
}

static void a_hit_is_paid_at_the_multiplier_before_it(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "level.Shower.multiplier=10");
    Game *game = start_game(design, 1);
    report_hits(game, design, 4);
    assert_near(game_hit(game, design, 1), 1, 0);
    assert_near(game_hit(game, design, 1), 10, 0);
    assert_near(game_player(game)->score, 15, 0);
}

static void stepped_rules_spawn_on_multiples_of_the_gap(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "difficulty.rule=tiers");
    Game *game = start_game(design, 1);
    assert_int_equal(next_spawn(game, design), 50);
    report_hits(game, design, 1);
    assert_int_equal(next_spawn(game, design), 80);
    assert_int_equal(next_spawn(game, design), 120);
}

static void smooth_rules_spawn_a_gap_after_the_last_spawn(void **state)
{
    (void)state;
    const Design *designs[] = {
        DESIGN("stars", "difficulty.rule=flow", "difficulty.target=0.5", "difficulty.step=2"),
        DESIGN("stars", "difficulty.rule=sigmoid", "difficulty.share=0.6667",
               "difficulty.steepness=10", "difficulty.midpoint=1")};
    for (int i = 0; i < COUNT_OF(designs); i++) {
        Game *game = start_game(designs[i], 1);
        assert_int_equal(next_spawn(game, designs[i]), 50);
        report_hits(game, designs[i], 1);
        assert_int_equal(game->levers.gap, 40);
        assert_int_equal(next_spawn(game, designs[i]), 90);
    }
}

static void lives_heal_up_to_a_limit_and_run_out(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.lives=3", "game.max_lives=6", "game.hit_heals=2",
                                  "game.miss_costs=4", "game.warm_up_seconds=0");
    Game *game = start_game(design, 1);
    attempt(game, design, "hhhm");
    assert_int_equal(game_lives(game), 2);
    attempt(game, design, "mh");
    game_step(game, design);
    assert_int_equal(game->ending, ENDING_LIVES);
    assert_int_equal(game_player(game)->hits, 3);
    assert_int_equal(design_most_lives(DESIGN("rhythm", "game.lives=30")), 30);
}

static void an_endless_game_ends_only_by_the_clock(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.lives=0", "game.seconds=100");
    Game *game = start_game(design, 1);
    step_frames(game, design, 7000);
    assert_int_equal(game->ending, ENDING_TIME);
    assert_int_equal(game->frame, 6000);
}

static void a_changed_design_keeps_the_score_and_moves_the_level(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars");
    const Design *changed = DESIGN("stars", "level.Shower.from=2");
    Game *game = start_game(design, 1);
    report_hits(game, design, 3);
    game_adapt(game, changed);
    assert_near(game_player(game)->score, 3, 0);
    assert_int_equal(game->levers.gap, 40);
    assert_int_equal(game_player(game)->change.cause, CAUSE_DESIGN);
}

static void players_with_one_seed_meet_the_same_draws(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.players=3");
    Game *game = start_game(design, 5);
    step_frames(game, design, 20000);
    assert_int_equal(game->ending, ENDING_LIVES);
    assert_int_equal(game->frame, 3 * game->players[0].frames);
    assert_int_equal(game->players[2].hits, game->players[0].hits);
    assert_int_equal(game_leader(game, design), 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(fixed_stays_at_start),
        UNIT_TEST(table_by_score_counts_multiplied_points),
        UNIT_TEST(table_by_hits_ignores_points_and_misses),
        UNIT_TEST(table_by_streak_falls_to_the_bottom_on_a_miss),
        UNIT_TEST(table_by_seconds_moves_on_the_frame),
        UNIT_TEST(tiers_go_up_stay_or_go_down_by_the_turn),
        UNIT_TEST(sigmoid_follows_its_formula),
        UNIT_TEST(flow_steps_by_its_target_within_the_ladder),
        UNIT_TEST(flow_does_not_drift_at_its_target),
        UNIT_TEST(a_half_that_doubles_misplace_rounds_up),
        UNIT_TEST(a_position_summed_to_a_half_is_the_upper_level),
        UNIT_TEST(levers_are_interpolated_but_the_multiplier_is_the_nearest),
        UNIT_TEST(the_gap_is_at_least_one_frame),
        UNIT_TEST(keys_that_are_left_out_have_their_defaults),
        UNIT_TEST(a_hit_is_paid_at_the_multiplier_before_it),
        UNIT_TEST(stepped_rules_spawn_on_multiples_of_the_gap),
        UNIT_TEST(smooth_rules_spawn_a_gap_after_the_last_spawn),
        UNIT_TEST(lives_heal_up_to_a_limit_and_run_out),
        UNIT_TEST(an_endless_game_ends_only_by_the_clock),
        UNIT_TEST(a_changed_design_keeps_the_score_and_moves_the_level),
        UNIT_TEST(players_with_one_seed_meet_the_same_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
