/* Batches and the forecast. */
#include <poll.h>

#include "base/clock.h"
#include "lab/forecast.h"
#include "lab/walls.h"
#include "modes/list.h"
#include "support/fixtures.h"
#include "support/pinned.h"

static const double patience_seconds = 300;

static BatchPlan plan_of(int first_game, int games, int jobs)
{
    return (BatchPlan){
        .games = games, .first_game = first_game, .seed = 11, .seconds = 30, .jobs = jobs};
}

static void run(Trial *trials, int count, BatchPlan plan)
{
    assert_true(batch_run(trials, count, plan, (Progress){0}));
}

static void check_same_outcome(const Outcome *a, const Outcome *b)
{
    assert_int_equal(a->number, b->number);
    assert_int_equal(a->seed, b->seed);
    assert_int_equal(a->frames, b->frames);
    assert_int_equal(a->hits, b->hits);
    assert_int_equal(a->misses, b->misses);
    assert_int_equal(a->level, b->level);
    assert_int_equal(a->ending, b->ending);
    assert_near(a->score, b->score, 0);
}

/* Frees `other`. */
static void check_same_trial(const Trial *trial, Trial *other)
{
    assert_int_equal(trial->count, other->count);
    for (int i = 0; i < trial->count; i++)
        check_same_outcome(&trial->outcomes[i], &other->outcomes[i]);
    for (int i = 0; i < trial->design->level_count; i++) {
        const LevelTally *a = &trial->levels[i];
        const LevelTally *b = &other->levels[i];
        assert_true(a->frames == b->frames && a->hits == b->hits && a->misses == b->misses);
        assert_true(a->reached == b->reached && a->ended == b->ended && a->died == b->died);
    }
    trial_free(other);
}

static void results_do_not_depend_on_jobs_or_on_other_trials(void **state)
{
    (void)state;
    enum { MODES = 4 };
    Trial alone[MODES];
    for (int i = 0; i < MODES; i++) {
        alone[i] = (Trial){.design = DESIGN(mode_names[i]), .bot = BOT_NOVICE};
        run(&alone[i], 1, plan_of(1, 12, 1));
    }
    for (int jobs = 1; jobs <= 64; jobs *= 4) {
        Trial together[MODES];
        for (int i = 0; i < MODES; i++)
            together[i] = (Trial){.design = alone[i].design, .bot = BOT_NOVICE};
        run(together, MODES, plan_of(1, 12, jobs));
        for (int i = 0; i < MODES; i++)
            check_same_trial(&alone[i], &together[i]);
    }
    for (int i = 0; i < MODES; i++)
        trial_free(&alone[i]);
}

static void pieces_of_a_run_add_up_to_the_whole(void **state)
{
    (void)state;
    Trial whole = {.design = DESIGN(pinned_stars()), .bot = BOT_AVERAGE};
    Trial pieces = whole;
    run(&whole, 1, plan_of(1, 50, 2));
    run(&pieces, 1, plan_of(21, 30, 3));
    run(&pieces, 1, plan_of(1, 20, 1));
    check_same_trial(&whole, &pieces);
    trial_free(&whole);
}

static void an_outcome_s_seed_replays_its_game(void **state)
{
    (void)state;
    const Design *design = DESIGN(pinned_stars());
    Trial trial = {.design = design, .bot = BOT_NOVICE};
    run(&trial, 1, plan_of(1, 10, 2));
    for (const Outcome *outcome = trial.outcomes; outcome < trial.outcomes + 10; outcome++) {
        Game *game = start_game(design, outcome->seed);
        play_frames(start_bot(BOT_NOVICE, game, design), game, design, 30 * 60);
        assert_int_equal(game->frame, outcome->frames);
        assert_near(game_player(game)->score, outcome->score, 0);
    }
    trial_free(&trial);
}

static void the_levels_account_for_every_frame_and_every_ending(void **state)
{
    (void)state;
    Trial trial = {.design = DESIGN(pinned_stars()), .bot = BOT_AVERAGE};
    run(&trial, 1, plan_of(1, 100, 2));
    Summary summary = trial_summary(&trial);
    double frames = 0;
    double ended = 0;
    for (int level = 0; level < trial.design->level_count; level++) {
        frames += (double)trial.levels[level].frames;
        ended += trial_level_summary(&trial, level).ended;
    }
    assert_near(frames, summary.frames, 0);
    assert_near(ended + summary.survived.value, 1, 1e-12);
    trial_free(&trial);
}

static void games_stopped_at_the_cap_are_not_deaths(void **state)
{
    (void)state;
    Trial trial = {.design = DESIGN(pinned_stars(), "game.lives=0"), .bot = BOT_IDLE};
    run(&trial, 1, plan_of(1, 10, 2));
    Summary summary = trial_summary(&trial);
    assert_near(summary.survived.value, 1, 0);
    assert_near(summary.frames, 10 * 30 * 60, 0);
    assert_true(isnan(summary.seconds.median.value));
    assert_int_equal(summary.end_level, -1);
    trial_free(&trial);
}

static bool until_some_are_done(void *context, double share)
{
    (void)context;
    return share == 0;
}

static void a_cancelled_batch_keeps_its_finished_games(void **state)
{
    (void)state;
    enum { ENDLESS = 1000000000 };
    Trial trial = {.design = DESIGN(pinned_stars()), .bot = BOT_NOVICE};
    assert_false(
        batch_run(&trial, 1, plan_of(1, ENDLESS, 3), (Progress){.report = until_some_are_done}));
    assert_in_range(trial.count, 1, ENDLESS - 1);
    for (int i = 0; i < trial.count; i++)
        assert_true(trial.outcomes[i].ending != ENDING_NONE || trial.outcomes[i].frames == 1800);
    trial_free(&trial);
}

/* Follows the forecast as a screen would, until it has `games` or has come to rest. */
static void follow(Forecast *forecast, int games)
{
    double give_up = clock_seconds() + patience_seconds;
    while (forecast->now.games < games && isfinite(forecast_deadline(forecast))) {
        assert_true(clock_seconds() < give_up);
        poll(NULL, 0, clock_poll_timeout(forecast_deadline(forecast)));
        forecast_update(forecast, clock_seconds());
    }
}

/* The forecast plays at the lowest priority, so on a busy machine its games must be very short. */
static const Design *short_game(const char *seconds)
{
    return DESIGN(pinned_stars(), "game.fps=10", "game.gap=5", seconds);
}

static void a_forecast_finishes_and_its_design_can_be_the_next_one_s_before(void **state)
{
    (void)state;
    Forecast forecast = {0};
    assert_true(isinf(forecast_deadline(&forecast)));
    forecast_request(&forecast, (ForecastRequest){short_game("game.seconds=1"), .jobs = 2});
    follow(&forecast, FORECAST_GAMES + 1);
    assert_int_equal(forecast.now.games, FORECAST_GAMES);
    assert_false(forecast_update(&forecast, INFINITY));

    forecast_request(
        &forecast, (ForecastRequest){short_game("game.seconds=2"), forecast.now.design, .jobs = 2});
    assert_int_equal(forecast.now.games, 0);
    assert_ptr_equal(forecast.now.trials[BOT_EXPERT].design, forecast.now.design);
    follow(&forecast, FORECAST_GAMES + 1);
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        assert_near(forecast.before.summaries[bot].seconds.median.value, 1, 0);
        assert_near(forecast.now.summaries[bot].seconds.median.value, 2, 0);
    }
    forecast_free(&forecast);
}

static void a_forecast_outlives_its_design_and_rests_once_it_is_cleared(void **state)
{
    (void)state;
    Forecast forecast = {0};
    Design *design = design_copy(DESIGN(pinned_stars()));
    forecast_request(&forecast, (ForecastRequest){design, .jobs = 2});
    design_free(design);
    follow(&forecast, 1);
    assert_in_range(forecast.now.games, 1, FORECAST_GAMES);
    forecast_clear(&forecast);
    assert_true(isinf(forecast_deadline(&forecast)));
    assert_false(forecast_update(&forecast, INFINITY));
    assert_int_equal(forecast.now.games, 0);
    forecast_free(&forecast);
}

static void a_forecast_can_be_restarted_and_freed_in_mid_game(void **state)
{
    (void)state;
    Forecast forecast = {0};
    const Design *designs[] = {DESIGN("dodger"), DESIGN("rhythm")};
    for (int i = 0; i < 10; i++) {
        forecast_request(&forecast, (ForecastRequest){designs[i % 2], .jobs = 1 + i % 3});
        forecast_update(&forecast, forecast_deadline(&forecast));
        assert_ptr_equal(forecast.now.design->mode, designs[i % 2]->mode);
    }
    forecast_free(&forecast);
    assert_null(forecast.background.cancelled);
}

static void walls_are_found_in_a_mode_with_no_level_column(void **state)
{
    (void)state;
    Resolved *resolved = &DRAFT("stars", "level.Meteors.spawn=2.5", "level.Meteors.from=50")->now;
    const Mode *stars = resolved->design->mode;
    Mode plain = *stars;
    plain.level_column = NULL;
    plain.level_value = NULL;
    resolved->design->mode = &plain;
    Problems walls = {0};
    warn_of_walls(resolved, &walls);
    resolved->design->mode = stars;
    assert_int_equal(walls.count, 1);
    assert_contains(walls.items[0].message, "a wall at Meteors");
    problems_free(&walls);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(results_do_not_depend_on_jobs_or_on_other_trials),
        UNIT_TEST(pieces_of_a_run_add_up_to_the_whole),
        UNIT_TEST(an_outcome_s_seed_replays_its_game),
        UNIT_TEST(the_levels_account_for_every_frame_and_every_ending),
        UNIT_TEST(games_stopped_at_the_cap_are_not_deaths),
        UNIT_TEST(a_cancelled_batch_keeps_its_finished_games),
        UNIT_TEST(a_forecast_finishes_and_its_design_can_be_the_next_one_s_before),
        UNIT_TEST(a_forecast_outlives_its_design_and_rests_once_it_is_cleared),
        UNIT_TEST(a_forecast_can_be_restarted_and_freed_in_mid_game),
        UNIT_TEST(walls_are_found_in_a_mode_with_no_level_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
