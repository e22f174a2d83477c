/* What the figures of a trial mean. */
#include "lab/batch.h"
#include "lab/summary.h"
#include "modes/list.h"
#include "support/fixtures.h"
#include "support/pinned.h"

static Trial played(const Design *design, BotKind bot, int games, int held_games)
{
    Trial trial = {design, bot, .held_games = held_games};
    BatchPlan plan = {games, .first_game = 1, .seed = 3, .seconds = 40, .jobs = 2};
    assert_true(batch_run(&trial, 1, plan, (Progress){0}));
    return trial;
}

static double figure(const Trial *trial, const char *name)
{
    Buffer why = {0};
    const Metric *metric = metric_find(name, false, &why);
    assert_non_null(metric);
    return metric_estimate(metric, trial).value;
}

static void finishing_is_not_dying(void **state)
{
    (void)state;
    Trial trial =
        played(DESIGN(pinned_stars(), "game.lives=0", "game.seconds=10"), BOT_IDLE, 20, 0);
    assert_near(figure(&trial, "finished"), 1, 0);
    assert_near(figure(&trial, "survived"), 0, 0);
    assert_near(figure(&trial, "seconds"), 10, 0);
    assert_near(figure(&trial, "worst_level"), 0, 0);
    assert_int_equal(trial_summary(&trial).worst_level, -1);
    assert_string_equal(trial.outcomes[0].cause, "");
    Survival survival = trial_survival(&trial);
    assert_near(survival_at(&survival, 10).value, 1, 0);
    survival_free(&survival);
    trial_free(&trial);
}

static void a_game_that_finishes_early_stays_alive_on_the_curve(void **state)
{
    (void)state;
    Lifetime lifetimes[] = {{1, true, true}, {2, true, true}, {3, true, true}, {4, true, false}};
    Survival survival = survival_of(lifetimes, COUNT_OF(lifetimes));
    assert_near(survival_at(&survival, 3).value, 1, 0);
    assert_near(survival_at(&survival, 4).value, 0.75, 1e-12);
    survival_free(&survival);
}

static void every_game_is_lost_finished_or_stopped(void **state)
{
    (void)state;
    Trial trial =
        played(DESIGN(pinned_stars(), "game.turns=30", "game.lives=3"), BOT_NOVICE, 200, 0);
    Summary all = trial_summary(&trial);
    assert_between(all.finished.value, 0.01, 0.99);
    assert_near(all.lost + all.finished.value + all.survived.value, 1, 1e-12);
    double worst = 0;
    for (int level = 0; level < trial.design->level_count; level++)
        worst = fmax(worst, trial_level_summary(&trial, level).lost);
    assert_near(figure(&trial, "worst_level"), worst, 1e-12);
    for (int i = 0; i < trial.count; i++)
        assert_int_equal(*trial.outcomes[i].cause != '\0', outcome_is_lost(&trial.outcomes[i]));
    trial_free(&trial);
}

/* Plays a game again, and sorts its attempts by the definition. */
static void check_flow(const Design *design, const Outcome *outcome)
{
    enum { MOST_ATTEMPTS = 500 };
    int hits_by[MOST_ATTEMPTS] = {0};
    int attempts = 0;
    Game *game = start_game(design, outcome->seed);
    Bot *bot = start_bot(BOT_NOVICE, game, design);
    while (game->frame < outcome->frames) {
        play_frames(bot, game, design, 1);
        if (game_player(game)->hits + game_player(game)->misses > attempts)
            hits_by[++attempts] = game_player(game)->hits;
    }
    int too_easy = 0;
    int too_hard = 0;
    for (int attempt = 1; attempt <= attempts; attempt++) {
        int last = min_int(max_int(attempt, 20), attempts);
        int first = max_int(0, last - 20);
        double rate = (double)(hits_by[last] - hits_by[first]) / (last - first);
        too_easy += rate > 0.951;
        too_hard += rate < 0.699;
    }
    assert_int_equal(outcome->too_easy, too_easy);
    assert_int_equal(outcome->too_hard, too_hard);
    assert_int_equal(outcome->in_flow, attempts - too_easy - too_hard);
}

static void attempts_are_sorted_by_the_recent_hit_rate(void **state)
{
    (void)state;
    const Design *design = DESIGN(pinned_stars(), "game.lives=0", "stars.basket_width=140");
    Trial trial = played(design, BOT_NOVICE, 30, 0);
    for (int i = 0; i < trial.count; i++)
        check_flow(design, &trial.outcomes[i]);
    const double shares[] = {figure(&trial, "too_easy"), figure(&trial, "in_flow"),
                             figure(&trial, "too_hard")};
    assert_true(shares[0] > 0 && shares[1] > 0 && shares[2] > 0);
    assert_near(shares[0] + shares[1] + shares[2], 1, 1e-12);
    trial_free(&trial);
}

static void a_game_of_few_attempts_is_judged_as_a_whole(void **state)
{
    (void)state;
    Trial hard = played(DESIGN(pinned_stars(), "stars.basket_width=1"), BOT_IDLE, 10, 0);
    Trial easy =
        played(DESIGN(pinned_stars(), "stars.basket_width=5000", "game.turns=4"), BOT_IDLE, 10, 0);
    assert_near(figure(&hard, "too_hard"), 1, 0);
    assert_near(figure(&easy, "too_easy"), 1, 0);
    trial_free(&hard);
    trial_free(&easy);
}

/* A star lands every 50 frames from frame 130, so 10 of the 22 in 20 s come in the first 10. */
static void attempts_in_the_warm_up_are_in_no_share(void **state)
{
    (void)state;
    Trial trial = played(DESIGN(pinned_stars(), "stars.basket_width=5000", "difficulty.rule=fixed",
                                "stars.height=480", "game.seconds=20", "game.warm_up_seconds=10"),
                         BOT_IDLE, 1, 0);
    assert_int_equal(trial.outcomes->hits, 22);
    assert_int_equal(trial.outcomes->attempts, 12);
    assert_int_equal(trial.outcomes->too_easy, 12);
    assert_int_equal(trial.levels[0].hits, 12);
    trial_free(&trial);
    for (const char *const *mode = mode_names; *mode; mode++) {
        trial = played(DESIGN(*mode, "game.warm_up_seconds=100"), BOT_NOVICE, 3, 1);
        assert_true(trial.outcomes->hits > 0);
        assert_true(isnan(figure(&trial, "hit_rate")) && isnan(figure(&trial, "in_flow")));
        assert_true(isnan(trial_level_summary(&trial, 1).held_hit_rate.value));
        trial_free(&trial);
    }
}

static void dots_that_leave_while_the_snake_is_safe_are_in_no_share(void **state)
{
    (void)state;
    Trial asleep = played(DESIGN("dodger", "game.warm_up_seconds=0", "dodger.grace_seconds=60"),
                          BOT_IDLE, 3, 0);
    assert_true(asleep.outcomes->hits > 20);
    assert_int_equal(asleep.outcomes->attempts, 0);
    Trial awake =
        played(DESIGN("dodger", "game.warm_up_seconds=0", "game.lives=0"), BOT_IDLE, 1, 0);
    assert_int_equal(awake.outcomes->attempts - awake.outcomes->successes, awake.outcomes->misses);
    assert_true(awake.outcomes->successes < awake.outcomes->hits / 2);
    trial_free(&asleep);
    trial_free(&awake);
}

static void a_game_that_is_lost_at_once_is_too_hard(void **state)
{
    (void)state;
    Trial trial = played(DESIGN("dodger", "game.gap=3"), BOT_NOVICE, 100, 0);
    assert_between(figure(&trial, "hit_rate"), 0.7, 0.95);
    assert_between(figure(&trial, "in_flow"), 0, 0.01);
    assert_between(figure(&trial, "too_hard"), 0.8, 1);
    trial_free(&trial);
}

static void rounded_shares_add_up(void **state)
{
    (void)state;
    double halves[] = {0.465, 0.535, 0};
    double thirds[] = {0.334, 0.333, 0.333, NAN};
    round_shares(halves, COUNT_OF(halves), 100);
    round_shares(thirds, COUNT_OF(thirds), 100);
    const double rounded[] = {halves[0], halves[1], halves[2], thirds[0], thirds[1], thirds[2]};
    const double expected[] = {0.47, 0.53, 0, 0.34, 0.33, 0.33};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_near(rounded[i], expected[i], 1e-12);
    assert_true(isnan(thirds[3]));
}

static void the_dodgers_danger_rises_with_its_ladder(void **state)
{
    (void)state;
    Trial trial = played(DESIGN("dodger"), BOT_NOVICE, 100, 4);
    for (int level = 1; level < 4; level++) {
        assert_true(trial_level_danger(&trial, level) > trial_level_danger(&trial, level - 1));
        assert_true(trial_level_summary(&trial, level).held_seconds <
                    trial_level_summary(&trial, level - 1).held_seconds);
    }
    trial_free(&trial);
}

static void a_held_level_is_measured_even_if_no_game_reaches_it(void **state)
{
    (void)state;
    const Design *design =
        DESIGN(pinned_stars(), "level.Drizzle.window=0.01", "level.Shower.window=0.01",
               "level.Storm.window=100", "level.Meteors.window=0.01");
    Trial trial = played(design, BOT_IDLE, 40, 1);
    LevelSummary storm = trial_level_summary(&trial, 2);
    assert_near(storm.reached.value, 0, 0);
    assert_near(storm.held_hit_rate.value, 1, 0);
    assert_between(storm.held_hit_rate.low, 0.9, 0.9999);
    assert_near(storm.held_died.value, 0, 0);
    assert_near(trial_level_summary(&trial, 3).held_died.value, 1, 0);
    assert_near(trial.held[0].hits.count, 10, 0);
    assert_int_equal(trial.count, 40);
    trial_free(&trial);
}

/* With a star every 50 frames, two land in the 120 frames after a change. */
static void arrival_counts_only_the_attempts_just_after_a_change(void **state)
{
    (void)state;
    const Design *design = DESIGN(pinned_stars(), "stars.basket_width=5000", "game.turns=11",
                                  "level.Shower.speed=1", "level.Shower.spawn=1");
    Trial trial = played(design, BOT_IDLE, 1, 0);
    assert_true(isnan(trial_level_summary(&trial, 0).arrival_hit_rate.value));
    assert_int_equal(trial.levels[1].hits, 6);
    assert_int_equal(trial.levels[1].arrival_hits, 2);
    trial_free(&trial);
}

static void the_table_of_metrics_has_no_gap_and_finds_each_row(void **state)
{
    (void)state;
    Buffer why = {0};
    int count = 0;
    for (; metrics[count].name; count++)
        assert_ptr_equal(metric_find(metrics[count].name, false, &why), &metrics[count]);
    assert_true(count > METRIC_WORST_LEVEL);
    assert_null(metric_find("seconds_q1", true, &why));
    assert_null(metric_find("inflow", false, &why));
    assert_contains(why.bytes, "did you mean \"in_flow\"");
    buffer_free(&why);
}

static void a_quartile_has_the_interval_of_the_binomial_table(void **state)
{
    (void)state;
    double values[100];
    for (int i = 0; i < 100; i++)
        values[i] = i + 1;
    Estimate quartile = quantile_estimate(values, 100, 0.25);
    assert_near(quartile.low, 17, 0);
    assert_near(quartile.high, 35, 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(finishing_is_not_dying),
        UNIT_TEST(a_game_that_finishes_early_stays_alive_on_the_curve),
        UNIT_TEST(every_game_is_lost_finished_or_stopped),
        UNIT_TEST(attempts_are_sorted_by_the_recent_hit_rate),
        UNIT_TEST(a_game_of_few_attempts_is_judged_as_a_whole),
        UNIT_TEST(attempts_in_the_warm_up_are_in_no_share),
        UNIT_TEST(dots_that_leave_while_the_snake_is_safe_are_in_no_share),
        UNIT_TEST(a_game_that_is_lost_at_once_is_too_hard),
        UNIT_TEST(rounded_shares_add_up),
        UNIT_TEST(the_dodgers_danger_rises_with_its_ladder),
        UNIT_TEST(a_held_level_is_measured_even_if_no_game_reaches_it),
        UNIT_TEST(arrival_counts_only_the_attempts_just_after_a_change),
        UNIT_TEST(the_table_of_metrics_has_no_gap_and_finds_each_row),
        UNIT_TEST(a_quartile_has_the_interval_of_the_binomial_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
