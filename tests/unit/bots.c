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
    static const atomic_bool never;
    Trial trial = {.design = design, .bot = bot};
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (int number = 1; number <= games; number++) {
        simulator_play(simulator, &trial, (GameOrder){1, number, seconds}, &never);
        trial_add(&trial, simulator);
    }
    Record record = {.summary = trial_summary(&trial)};
    record.median_seconds = fmin(seconds, record.summary.seconds.median.value);
    record.reached_top = trial_level_summary(&trial, design->level_count - 1).reached.value;
    simulator_free(simulator);
    free(simulator);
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
    watched.bot = &(ModeBot){shipped->mode->bot->memory_size, referee_think, NULL};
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

static void presses_scatter_by_the_timing_error(void **state)
{
    (void)state;
    enum { PRESSES = 5000 };
    const Design *design = DESIGN("rhythm");
    Game *game = start_game(design, 1);
    Bot *bot = start_bot(BOT_AVERAGE, game, design);
    bot_play(bot, game, design);
    double sum = 0;
    double squares = 0;
    for (int i = 1; i <= PRESSES; i++) {
        bot->press_count = 0;
        double meant = bot_press(bot, game, ACT_LEFT, 100 * i, (Cue){.seen = 60});
        double ms = (bot->presses[0].actual - meant) * 1000 / 60;
        sum += ms;
        squares += ms * ms;
    }
    assert_near(sum / PRESSES, 0, 2);
    assert_near(sqrt(squares / PRESSES), 50, 2);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(the_default_limits_are_the_documented_ones),
        UNIT_TEST(bots_press_keys_no_sooner_and_no_faster_than_their_limits),
        UNIT_TEST(presses_scatter_by_the_timing_error),
        UNIT_TEST(stars_rewards_skill),
        UNIT_TEST(rhythm_rewards_skill),
        UNIT_TEST(dodger_rewards_skill),
        UNIT_TEST(targeting_rewards_skill),
        UNIT_TEST(stars_in_flow_holds_every_bot_at_its_target),
        UNIT_TEST(rhythm_in_flow_holds_every_bot_at_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
