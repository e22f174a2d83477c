/* Paired games: comparisons, and the ranking of keys. */
#include <poll.h>

#include "base/clock.h"
#include "lab/forecast.h"
#include "lab/sensitivity.h"
#include "support/fixtures.h"
#include "support/pinned.h"

static const double patience_seconds = 300;

static BatchPlan plan_of(int games, uint32_t seed, double seconds)
{
    return (BatchPlan){games, .first_game = 1, .seed = seed, .seconds = seconds, .jobs = 1};
}

static Comparison compared(const Design *a, const Design *b, BotKind bot, int metric,
                           BatchPlan plan)
{
    Trial trials[] = {{a, .bot = bot}, {b, .bot = bot}};
    assert_true(batch_run(trials, 2, plan, (Progress){0}));
    Comparison result = compare_metric(&trials[0], &trials[1], &metrics[metric]);
    trial_free(&trials[0]);
    trial_free(&trials[1]);
    return result;
}

static void pairs_show_a_small_change_that_separate_intervals_hide(void **state)
{
    (void)state;
    Trial trials[] = {{DESIGN(pinned_stars(), "stars.basket_width=140"), .bot = BOT_NOVICE},
                      {DESIGN(pinned_stars(), "stars.basket_width=136"), .bot = BOT_NOVICE}};
    assert_true(batch_run(trials, 2, plan_of(1000, 1, 300), (Progress){0}));
    assert_true(trial_summary(&trials[1]).seconds.median.high >=
                trial_summary(&trials[0]).seconds.median.low);
    assert_int_equal(compare_trials(&trials[0], &trials[1]).verdict, VERDICT_HARDER);
    assert_int_equal(compare_trials(&trials[1], &trials[0]).verdict, VERDICT_EASIER);
    assert_int_equal(compare_trials(&trials[0], &trials[0]).verdict, VERDICT_UNCLEAR);
    trial_free(&trials[0]);
    trial_free(&trials[1]);
}

/* Other seeds make other games that are no harder. The cap stops some of them. */
static void designs_alike_in_effect_get_a_verdict_one_time_in_twenty(void **state)
{
    (void)state;
    enum { TRIES = 600, PAIRS = 40 };
    const Design *design =
        DESIGN(pinned_stars(), "game.lives=2", "game.gap=20", "stars.gravity=0.6");
    Trial all[] = {{design, .bot = BOT_NOVICE}, {design, .bot = BOT_NOVICE}};
    for (uint32_t side = 0; side < 2; side++)
        assert_true(batch_run(&all[side], 1, plan_of(TRIES * PAIRS, 1 + side, 3), (Progress){0}));
    assert_between(trial_summary(&all[0]).survived.value, 0.02, 0.8);
    int by_time = 0;
    int by_hits = 0;
    for (int first = 0; first < TRIES * PAIRS; first += PAIRS) {
        Trial a = {design, .outcomes = all[0].outcomes + first, .count = PAIRS};
        Trial b = {design, .outcomes = all[1].outcomes + first, .count = PAIRS};
        by_time += compare_trials(&a, &b).verdict != VERDICT_UNCLEAR;
        by_hits += compare_metric(&a, &b, &metrics[METRIC_HIT_RATE]).verdict != VERDICT_UNCLEAR;
    }
    assert_between((double)by_time / TRIES, 0.025, 0.08);
    assert_between((double)by_hits / TRIES, 0.025, 0.08);
    trial_free(&all[0]);
    trial_free(&all[1]);
}

static void games_at_the_cap_count_up_to_it(void **state)
{
    (void)state;
    const Design *endless = DESIGN(pinned_stars(), "game.lives=0");
    Comparison result = compared(endless, DESIGN(pinned_stars(), "stars.basket_width=1"), BOT_IDLE,
                                 METRIC_SECONDS, plan_of(20, 1, 30));
    assert_near(result.a, 30, 0);
    assert_int_equal(result.stopped, 20);
    assert_int_equal(result.verdict, VERDICT_HARDER);
    result = compared(endless, DESIGN(pinned_stars(), "game.lives=900"), BOT_IDLE, METRIC_SECONDS,
                      plan_of(20, 1, 30));
    assert_near(result.difference.value, 0, 0);
    assert_int_equal(result.verdict, VERDICT_UNCLEAR);
}

static void a_shorter_song_or_more_points_is_not_harder_or_easier(void **state)
{
    (void)state;
    BatchPlan plan = plan_of(60, 1, 300);
    Comparison shorter =
        compared(DESIGN(pinned_stars(), "game.seconds=60"),
                 DESIGN(pinned_stars(), "game.seconds=15"), BOT_NOVICE, METRIC_SECONDS, plan);
    assert_int_equal(shorter.sign, -1);
    assert_int_equal(shorter.verdict, VERDICT_UNCLEAR);
    Comparison richer =
        compared(DESIGN(pinned_stars()), DESIGN(pinned_stars(), "level.Meteors.multiplier=9"),
                 BOT_NOVICE, METRIC_SCORE, plan);
    assert_int_equal(richer.sign, 1);
    assert_int_equal(richer.verdict, VERDICT_UNCLEAR);
}

static void where_nobody_dies_the_hit_rate_decides(void **state)
{
    (void)state;
    Trial trials[] = {
        {DESIGN(pinned_stars(), "game.lives=0", "stars.basket_width=200"), .bot = BOT_NOVICE},
        {DESIGN(pinned_stars(), "game.lives=0", "stars.basket_width=60"), .bot = BOT_NOVICE}};
    assert_true(batch_run(trials, 2, plan_of(20, 1, 30), (Progress){0}));
    Comparison result = compare_trials(&trials[0], &trials[1]);
    assert_string_equal(result.metric->name, "hit_rate");
    assert_int_equal(result.verdict, VERDICT_HARDER);
    trials[1].count = FEWEST_DIFFERING_PAIRS - 1;
    assert_int_equal(compare_trials(&trials[0], &trials[1]).verdict, VERDICT_UNCLEAR);
    trial_free(&trials[0]);
    trial_free(&trials[1]);
}

/*
 * An idle player with no basket to speak of lasts (lives × gap + a fall of 80 frames) / fps. So
 * from 20% down to 20% up, spawn takes 3.47 s, and lives and gap each add 3.33 s.
 */
static const Draft *idle_draft(void)
{
    return DRAFT(pinned_stars(), "game.lives=10", "stars.basket_width=1", "stars.height=480",
                 "stars.width=100000", "stars.spread=50000", "difficulty.rule=table");
}

static void check_known_ranking(const Sensitivity *sensitivity)
{
    const KeyEffect *effects = sensitivity->effects;
    assert_string_equal(sensitivity->metric->name, "seconds");
    assert_null(sensitivity_of_key(sensitivity, "game", "fps"));
    assert_string_equal(varied_key_path(effects[0].key).text, "level.Drizzle.spawn");
    assert_near(effects[0].change.difference.value, 10 * (42 - 63) / 60.0, 0.05);
    assert_near(effects[0].weight, 1, 0);
    assert_near(sensitivity_of_key(sensitivity, "game", "gap")->change.difference.value, 3.33,
                0.05);
    assert_near(sensitivity_of_key(sensitivity, "game", "lives")->change.b, 680.0 / 60, 0.05);
    assert_between(sensitivity_of_key(sensitivity, "stars", "gravity")->weight, 0.05, 0.08);
    assert_true(sensitivity_of_key(sensitivity, "level.Meteors", "speed")->does_nothing);
    assert_true(sensitivity_of_key(sensitivity, "difficulty", "target")->does_nothing);
    assert_null(sensitivity_of_key(sensitivity, "game", "miss_costs"));
    for (int i = 1; i < sensitivity->effect_count; i++)
        assert_true(fabs(effects[i].change.difference.value) <=
                    fabs(effects[i - 1].change.difference.value));
}

static void sensitivity_ranks_a_known_case(void **state)
{
    (void)state;
    Sensitivity sensitivity = {0};
    Problems problems = {0};
    SensitivityRequest request = {&idle_draft()->now, .bots = (BotKind[]){BOT_IDLE},
                                  .bot_count = 1};
    assert_true(sensitivity_plan(&sensitivity, request, &problems));
    assert_true(batch_run(sensitivity.trials, sensitivity.trial_count,
                          plan_of(GAMES_TO_SHOW_NO_EFFECT, 1, 60), (Progress){0}));
    sensitivity_rank(&sensitivity);
    check_known_ranking(&sensitivity);
    for (int i = 0; i < sensitivity.trial_count; i++)
        sensitivity.trials[i].count = 1;
    sensitivity_rank(&sensitivity);
    assert_false(sensitivity_of_key(&sensitivity, "level.Meteors", "speed")->does_nothing);
    sensitivity_free(&sensitivity);
}

static void sensitivity_gives_the_same_in_the_background(void **state)
{
    (void)state;
    Sensitivity sensitivity = {0};
    assert_true(sensitivity_start(&sensitivity, &DRAFT("dodger")->now, BOT_AVERAGE, 1));
    assert_true(sensitivity_start(&sensitivity, &idle_draft()->now, BOT_IDLE, 2));
    assert_null(sensitivity_of_key(&sensitivity, "game", "gap"));
    double give_up = clock_seconds() + patience_seconds;
    while (sensitivity.games < GAMES_TO_SHOW_NO_EFFECT) {
        assert_true(clock_seconds() < give_up);
        poll(NULL, 0, clock_poll_timeout(background_deadline(&sensitivity.background)));
        sensitivity_update(&sensitivity, clock_seconds());
    }
    check_known_ranking(&sensitivity);
    sensitivity_free(&sensitivity);
}

static void a_move_that_breaks_the_design_is_made_smaller(void **state)
{
    (void)state;
    Sensitivity sensitivity = {0};
    Problems problems = {0};
    VariedKey key = {"level.Storm", "from", .value = 18, .low = NAN, .high = NAN};
    SensitivityRequest request = {&DRAFT(pinned_stars(), "level.Storm.from=18")->now, &key, 1,
                                  (BotKind[]){BOT_IDLE}, .bot_count = 1};
    assert_true(sensitivity_plan(&sensitivity, request, &problems));
    assert_near(sensitivity.keys[0].low, 14.4, 1e-9);
    assert_near(sensitivity.keys[0].high, 19.8, 1e-9);
    sensitivity_free(&sensitivity);
}

static void a_forecast_compares_any_bots_with_an_earlier_design(void **state)
{
    (void)state;
    Forecast forecast = {0};
    const char *const bots[] = {"kid", "nobody", "crowd", NULL};
    ForecastRequest request = {
        DESIGN(pinned_stars(), "game.lives=1", "stars.basket_width=30", "bot.kid.timing_ms=90"),
        DESIGN(pinned_stars(), "game.lives=6", "stars.basket_width=30"), bots, true, .jobs = 2};
    forecast_request(&forecast, request);
    assert_int_equal(forecast.now.bot_count, 2);
    double give_up = clock_seconds() + patience_seconds;
    while (forecast.changes[0].pairs < 40 || forecast.changes[1].pairs < 40) {
        assert_true(clock_seconds() < give_up);
        poll(NULL, 0, clock_poll_timeout(forecast_deadline(&forecast)));
        forecast_update(&forecast, clock_seconds());
    }
    for (int i = 0; i < 2; i++) {
        assert_string_equal(trial_bot_name(&forecast.before.trials[i]), i ? "crowd" : "kid");
        assert_int_equal(forecast.changes[i].verdict, VERDICT_HARDER);
        assert_between(trial_level_summary(&forecast.now.trials[i], 3).held_hit_rate.value, 0, 1);
    }
    forecast_free(&forecast);
}

static const Draft *short_draft(const char *lives)
{
    return DRAFT(pinned_stars(), "game.seconds=15", lives);
}

/* A game that ends early never meets the hard levels, so fewer lives raise the hit rate. */
static void rare_losses_outrank_the_hit_rate(void **state)
{
    (void)state;
    Trial trials[] = {{short_draft("game.lives=9")->now.design, .bot = BOT_NOVICE},
                      {short_draft("game.lives=4")->now.design, .bot = BOT_NOVICE}};
    assert_true(batch_run(trials, 2, plan_of(1000, 1, 300), (Progress){0}));
    assert_false(trial_is_often_lost(&trials[1]));
    assert_int_equal(compare_trials(&trials[0], &trials[1]).verdict, VERDICT_HARDER);
    assert_int_equal(compare_metric(&trials[0], &trials[1], &metrics[METRIC_FINISHED]).verdict,
                     VERDICT_HARDER);
    for (int pairs = 10; pairs <= 1000; pairs += 10) {
        Trial first = {trials[0].design, .outcomes = trials[0].outcomes, .count = pairs};
        Trial second = {trials[1].design, .outcomes = trials[1].outcomes, .count = pairs};
        assert_int_not_equal(compare_trials(&first, &second).verdict, VERDICT_EASIER);
    }
    trial_free(&trials[0]);
    trial_free(&trials[1]);
}

static void sensitivity_sees_losses_that_only_a_varied_design_has(void **state)
{
    (void)state;
    for (int fewest = 1; fewest <= 4; fewest += 3) {
        Sensitivity sensitivity = {0};
        Problems problems = {0};
        VariedKey key = {"game", "lives", true, 9, fewest, 9};
        SensitivityRequest request = {&short_draft("game.lives=9")->now, &key, 1,
                                      (BotKind[]){BOT_NOVICE}, .bot_count = 1};
        assert_true(sensitivity_plan(&sensitivity, request, &problems));
        assert_true(batch_run(sensitivity.trials, sensitivity.trial_count, plan_of(1000, 1, 60),
                              (Progress){0}));
        sensitivity_rank(&sensitivity);
        assert_string_equal(sensitivity.metric->name, "seconds");
        assert_int_equal(sensitivity.effects->change.verdict, VERDICT_EASIER);
        assert_true(sensitivity.effects->is_clear);
        sensitivity_free(&sensitivity);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(pairs_show_a_small_change_that_separate_intervals_hide),
        UNIT_TEST(designs_alike_in_effect_get_a_verdict_one_time_in_twenty),
        UNIT_TEST(games_at_the_cap_count_up_to_it),
        UNIT_TEST(a_shorter_song_or_more_points_is_not_harder_or_easier),
        UNIT_TEST(where_nobody_dies_the_hit_rate_decides),
        UNIT_TEST(sensitivity_ranks_a_known_case),
        UNIT_TEST(sensitivity_gives_the_same_in_the_background),
        UNIT_TEST(a_move_that_breaks_the_design_is_made_smaller),
        UNIT_TEST(a_forecast_compares_any_bots_with_an_earlier_design),
        UNIT_TEST(rare_losses_outrank_the_hit_rate),
        UNIT_TEST(sensitivity_sees_losses_that_only_a_varied_design_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
