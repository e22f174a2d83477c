/* Bots keep to a person's limits, and the shipped designs rank them as they should. */
#include <stdlib.h>

#include "lab/summary.h"
#include "modes/list.h"
#include "support/fixtures.h"

typedef struct {
    Summary summary;
    double median_seconds; /* a game that outlasts the cap counts as that long */
    double reached_top;
} Record;

static Record record_of(const Design *design, BotKind bot, int games, double seconds)
{
    Trial trial = {.design = design, .bot = bot};
    trial_play(&trial, games, seconds, NULL);
    Record record = {.summary = trial_summary(&trial)};
    record.median_seconds = fmin(seconds, record.summary.seconds.median.value);
    record.reached_top = trial_level_summary(&trial, design->level_count - 1).reached.value;
    trial_free(&trial);
    return record;
}

static void the_default_limits_are_the_documented_ones(void **state)
{
    (void)state;
    static const double limits[HUMAN_BOTS][3] = {{380, 75, 4}, {290, 50, 6}, {210, 25, 8}};
    const Design *design = DESIGN("stars");
    for (int bot = 0; bot < HUMAN_BOTS; bot++) {
        assert_near(design->bots[bot].reaction_ms, limits[bot][0], 0);
        assert_near(design->bots[bot].timing_ms, limits[bot][1], 0);
        assert_near(design->bots[bot].presses_per_second, limits[bot][2], 0);
    }
}

/* Stands between a bot and a mode, and checks each press against the limits. */
static struct Referee {
    const Mode *mode;
    double reaction; /* in frames, like `spacing` */
    double spacing;
    double last_press;
    int presses;
} referee;

static void referee_think(Bot *bot, const Game *game, const Design *design)
{
    int decided = bot->press_count;
    double last = bot->last.actual;
    referee.mode->bot->think(bot, game, design);
    for (; decided < bot->press_count; decided++) {
        assert_between(bot->presses[decided].actual - game->frame, referee.reaction - 1e-6,
                       INFINITY);
        assert_between(bot->presses[decided].actual - last, referee.spacing - 1e-6, INFINITY);
        last = bot->presses[decided].actual;
    }
}

static void referee_act(Game *game, const Design *design, Action action)
{
    double frame = game->frame + action.subframe;
    assert_in_range(action.kind, ACT_LEFT, ACT_FIRE);
    /* An action keeps its time only to a subframe; referee_think has checked the exact one. */
    assert_between(frame - referee.last_press, referee.spacing - 1.0 / SUBFRAMES, INFINITY);
    referee.last_press = frame;
    referee.presses++;
    referee.mode->act(game, design, action);
}

static int refereed_presses(const Design *shipped, BotKind kind, BotLimits limits)
{
    Mode watched = *shipped->mode;
    watched.bot = &(ModeBot){shipped->mode->bot->memory_size, .think = referee_think};
    watched.act = referee_act;
    Design design = *shipped;
    design.mode = &watched;
    referee = (struct Referee){shipped->mode, limits.reaction_ms * design.game.fps / 1000,
                               design.game.fps / limits.presses_per_second, -INFINITY, 0};
    Game *game = start_game(&design, 1);
    play_frames(start_bot(kind, game, &design), game, &design, 60 * design.game.fps);
    return referee.presses;
}

/* With no spread, every reaction takes the whole of reaction_ms. */
static void bots_press_keys_no_sooner_and_no_faster_than_their_limits(void **state)
{
    (void)state;
    for (const char *const *name = mode_names; *name; name++) {
        const Design *design =
            DESIGN(*name, "game.lives=0", "bot.novice.reaction_ms=700",
                   "bot.novice.presses_per_second=1.5", "bot.novice.reaction_spread=0",
                   "bot.average.reaction_spread=0", "bot.expert.reaction_spread=0");
        for (BotKind bot = 0; bot < BOT_IDLE; bot++)
            assert_true(refereed_presses(design, bot, design->bots[bot]) >= 10);
        BotLimits mashing = {.presses_per_second = 8};
        assert_in_range(refereed_presses(design, BOT_MASHER, mashing), 200, 480);
        assert_int_equal(refereed_presses(design, BOT_IDLE, mashing), 0);
    }
}

static void check_ranking(const char *name, int games)
{
    const Design *design = DESIGN(name);
    Record records[BOT_COUNT];
    double scores[BOT_COUNT];
    for (BotKind bot = 0; bot < BOT_COUNT; bot++) {
        records[bot] = record_of(design, bot, games, 300);
        scores[bot] = records[bot].summary.score.median.value;
        print_message("%s, %s: median score %g in %.1f s; %.0f%% reach the last level\n", name,
                      bot_names[bot], scores[bot], records[bot].median_seconds,
                      100 * records[bot].reached_top);
    }
    assert_true(scores[BOT_IDLE] < scores[BOT_NOVICE]);
    assert_true(scores[BOT_MASHER] < scores[BOT_NOVICE]);
    assert_true(scores[BOT_NOVICE] < scores[BOT_AVERAGE]);
    assert_true(scores[BOT_AVERAGE] < scores[BOT_EXPERT]);
    assert_between(records[BOT_NOVICE].median_seconds, 20, 300);
    if (design->difficulty.rule != fixed_rule_index)
        assert_between(records[BOT_AVERAGE].reached_top, 0.5, 1);
}

static void stars_rewards_skill(void **state)
{
    (void)state;
    check_ranking("stars", 300);
}

static void rhythm_rewards_skill(void **state)
{
    (void)state;
    check_ranking("rhythm", 300);
}

static void dodger_rewards_skill(void **state)
{
    (void)state;
    check_ranking("dodger", 100);
}

static void targeting_rewards_skill(void **state)
{
    (void)state;
    check_ranking("targeting", 300);
}

static Record novice_held_at(const char *name, int level, int games)
{
    Design *design = DESIGN(name, "difficulty.rule=fixed");
    design->difficulty.start = level;
    return record_of(design, BOT_NOVICE, games, 300);
}

static void check_hit_rate_falls(const char *name, int games)
{
    double first = novice_held_at(name, 1, games).summary.hit_rate.value;
    double last = first;
    for (int level = 2; level <= DESIGN(name)->level_count; level++) {
        double rate = novice_held_at(name, level, games).summary.hit_rate.value;
        print_message("%s: from %.3f to %.3f at level %d\n", name, last, rate, level);
        assert_true(rate < last);
        last = rate;
    }
    assert_between(first - last, 0.1, 1);
}

static void each_step_up_a_shipped_ladder_is_harder_for_the_novice(void **state)
{
    (void)state;
    check_hit_rate_falls("stars", 300);
    check_hit_rate_falls("rhythm", 100);
    check_hit_rate_falls("targeting", 200);
    double last = INFINITY;
    for (int level = 1; level <= DESIGN("dodger")->level_count; level++) {
        double seconds = novice_held_at("dodger", level, 200).median_seconds;
        assert_true(seconds < last);
        last = seconds;
    }
}

static void the_crowd_lies_between_the_novice_and_the_expert_and_spreads_wider(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting");
    Record crowd = record_of(design, BOT_CROWD, 200, 300);
    assert_between(crowd.summary.hit_rate.value,
                   record_of(design, BOT_NOVICE, 50, 300).summary.hit_rate.value,
                   record_of(design, BOT_EXPERT, 50, 300).summary.hit_rate.value);
    Record average = record_of(design, BOT_AVERAGE, 200, 300);
    assert_true(
        crowd.summary.seconds.upper_quartile - crowd.summary.seconds.lower_quartile >
        1.5 * (average.summary.seconds.upper_quartile - average.summary.seconds.lower_quartile));
}

static double hit_rate_of(const Design *design, BotKind bot)
{
    return record_of(design, bot, 40, 300).summary.hit_rate.value;
}

static void a_designs_own_bot_plays_by_its_own_limits(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "bot.twin.timing_ms=50", "bot.shaky.timing_ms=200");
    double average = hit_rate_of(design, BOT_AVERAGE);
    assert_near(hit_rate_of(design, design_find_bot(design, "twin")), average, 0);
    assert_true(hit_rate_of(design, design_find_bot(design, "shaky")) < average - 0.1);
}

static void attention_and_the_flat_map_are_real_limits(void **state)
{
    (void)state;
    const Design *stars = DESIGN("stars", "bot.narrow.attention=1");
    assert_true(hit_rate_of(stars, BOT_COUNT) < hit_rate_of(stars, BOT_AVERAGE) - 0.05);
    const Design *dodger =
        DESIGN("dodger", "game.gap=5", "game.lives=10", "bot.narrow.attention=1");
    assert_true(record_of(dodger, BOT_COUNT, 20, 300).median_seconds <
                0.85 * record_of(dodger, BOT_AVERAGE, 20, 300).median_seconds);
    const Design *far = DESIGN("targeting", "difficulty.rule=fixed", "difficulty.start=4",
                               "difficulty.tries=1", "bot.globe.flat_map=0", "bot.flat.flat_map=1");
    assert_true(hit_rate_of(far, design_find_bot(far, "flat")) <
                hit_rate_of(far, design_find_bot(far, "globe")) - 0.05);
}

static void check_flow(const char *name, double target)
{
    Design *design = DESIGN(name);
    *design_number(design, "difficulty.target") = target;
    double rates[HUMAN_BOTS];
    for (BotKind bot = 0; bot < BOT_IDLE; bot++) {
        rates[bot] = record_of(design, bot, 40, 300).summary.hit_rate.value;
        print_message("%s at %.2f, %s: hit rate %.3f\n", name, target, bot_names[bot], rates[bot]);
    }
    for (BotKind bot = 0; bot < BOT_IDLE; bot++)
        assert_near(rates[bot], target, 0.03);
}

static void stars_in_flow_holds_every_bot_at_its_target(void **state)
{
    (void)state;
    check_flow("stars-flow", 0.85);
    check_flow("stars-flow", 0.70);
}

static void rhythm_in_flow_holds_every_bot_at_its_target(void **state)
{
    (void)state;
    check_flow("rhythm-flow", 0.85);
    check_flow("rhythm-flow", 0.70);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(the_default_limits_are_the_documented_ones),
        UNIT_TEST(bots_press_keys_no_sooner_and_no_faster_than_their_limits),
        UNIT_TEST(stars_rewards_skill),
        UNIT_TEST(rhythm_rewards_skill),
        UNIT_TEST(dodger_rewards_skill),
        UNIT_TEST(targeting_rewards_skill),
        UNIT_TEST(each_step_up_a_shipped_ladder_is_harder_for_the_novice),
        UNIT_TEST(the_crowd_lies_between_the_novice_and_the_expert_and_spreads_wider),
        UNIT_TEST(a_designs_own_bot_plays_by_its_own_limits),
        UNIT_TEST(attention_and_the_flat_map_are_real_limits),
        UNIT_TEST(stars_in_flow_holds_every_bot_at_its_target),
        UNIT_TEST(rhythm_in_flow_holds_every_bot_at_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
