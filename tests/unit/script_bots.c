/* A script's `wants`, played within a person's limits. */
#include "lab/simulator.h"
#include "lab/summary.h"
#include "support/fixtures.h"
#include "support/scripts.h"
#include "support/workspace.h"

/* Each press scores the frames for which the lamp has been lit, and one in the dark is a miss. */
#define LAMP(lights)                                                                               \
    "function game.start(s) s.wait = 50 end " lights "\n"                                          \
    "function game.wants(s) if s.lit then return 'go', s.lit end end\n"                            \
    "local function answer(s, keys) if keys.go and s.lit then ramp.hit(s.lit) s.lit = nil\n"       \
    "elseif keys.go then ramp.miss() elseif s.lit then s.lit = s.lit + 1 end end\n"                \
    "function game.step(s, _, keys) answer(s, keys) if game.light then game.light(s) end end"

static const char *const lamps[] = {
    LAMP("function game.spawn(s) s.lit = s.lit or -1 end"),
    LAMP("function game.light(s) s.wait = s.wait - 1 "
         "if s.wait == 0 then s.lit, s.wait = s.lit or 0, math.random(80, 120) end end"),
    LAMP("function game.light(s) if not s.lit and math.random() < 0.02 then s.lit = 0 end end"),
};

static const Player *played(const Design *design, BotKind kind, int seconds)
{
    Game *game = start_game(design, 1);
    play_frames(start_bot(kind, game, design), game, design, seconds * design->game.fps);
    assert_null(game_error(game));
    return game_player(game);
}

static void no_bot_answers_a_lamp_before_its_reaction(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(lamps); i++) {
        write_game("lives = 0\ngap = 100\n[bot.average]\nreaction_ms = 300\nlapses = 0", lamps[i]);
        const Player *fixed =
            played(DESIGN("my.ini", "bot.average.reaction_spread=0"), BOT_AVERAGE, 30);
        assert_int_equal(fixed->misses, 0);
        assert_near(fixed->score / fixed->hits, 18, 0.5);
        const Player *perfect = played(DESIGN("my.ini"), BOT_PERFECT, 30);
        assert_true(perfect->hits > 10 && perfect->misses == 0 && perfect->score == 0);
    }
}

static void reactions_keep_their_mean(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        write_game("lives = 0\ngap = 100\n[bot.average]\nreaction_ms = 300\nlapses = 0", lamps[i]);
        const Player *player = played(DESIGN("my.ini"), BOT_AVERAGE, 400);
        assert_near(player->score / player->hits, 18, 1.5);
    }
}

static void presses_come_only_so_fast_and_some_are_overlooked(void **state)
{
    (void)state;
    write_game("lives = 0\n[bot.average]\npresses_per_second = 5\ntiming_ms = 0\nlapses = 0",
               "function game.wants() return 'go' end\n"
               "function game.step(s, _, keys) if keys.go then ramp.hit() end end");
    assert_in_range(played(DESIGN("my.ini"), BOT_AVERAGE, 20)->hits, 97, 100);
    assert_in_range(played(DESIGN("my.ini", "bot.average.lapses=0.5"), BOT_AVERAGE, 20)->hits, 45,
                    75);
}

/* The key should be down for the first 30 of each 100 frames, and each frame that is wrong is a
 * miss. */
static void a_hold_is_kept_for_as_long_as_it_is_wanted(void **state)
{
    (void)state;
    write_game("lives = 0\n[bot.expert]\nlapses = 0",
               "game.taps, game.holds = nil, { go = 'space' }\n"
               "function game.start(s) s.t = 50 end\n"
               "function game.wants(s) return s.t % 100 < 30 and 'go' or nil end\n"
               "function game.step(s, _, keys) if keys.go ~= (s.t % 100 < 30) then ramp.miss() "
               "elseif keys.go then ramp.hit() end s.t = s.t + 1 end");
    const Design *design = DESIGN("my.ini");
    assert_int_equal(played(design, BOT_PERFECT, 50)->misses, 0);
    assert_int_equal(played(design, BOT_PERFECT, 50)->hits, 30 * 30);
    /* Each of 60 edges is off by 25 ms × √(2 / π), which is 1.2 frames, on average. */
    assert_near(played(design, BOT_EXPERT, 50)->misses, 72, 25);
}

static double missed_percent(const char *steady, int look)
{
    const Design *design = DESIGN("led", steady, TEXT("lever.look.value=%d", look));
    Trial trial = {design, .bot = BOT_EXPERT};
    trial_play(&trial, 4, 60, NULL);
    double missed = 100 * (1 - trial_summary(&trial).hit_rate.value);
    trial_free(&trial);
    return missed;
}

/* The figures are people's, from doc/bots.md. */
static void the_led_task_has_the_wall_that_people_have(void **state)
{
    (void)state;
    assert_near(missed_percent("script.steady=1", 50), 61, 15);
    assert_near(missed_percent("script.steady=1", 100), 21, 15);
    assert_near(missed_percent("script.steady=0", 50), 98, 5);
    assert_near(missed_percent("script.steady=0", 150), 24, 15);
}

static void a_given_layout_has_one_life_and_an_end(void **state)
{
    (void)state;
    const Design *design = DESIGN("asteroids", "script.rocks=28:76 5:70", "script.drifts=69:84:1");
    Trial trials[] = {{design, .bot = BOT_IDLE}, {design, .bot = BOT_PERFECT}};
    for (int i = 0; i < 2; i++)
        trial_play(&trials[i], 1, 60, NULL);
    assert_int_equal(trials[0].outcomes->ending, ENDING_LIVES);
    assert_string_equal(trials[0].outcomes->cause, "hit a rock");
    assert_int_equal(trials[1].outcomes->ending, ENDING_FINISH);
    assert_in_range(trials[1].outcomes->frames, 3 * 285, 3 * 285 + 1);
    for (int i = 0; i < 2; i++)
        trial_free(&trials[i]);
}

static void a_designs_own_perfect_bot_is_still_its_own(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "bot.perfect.reaction_ms=999");
    assert_near(design->bots[design_find_bot(design, "perfect")].reaction_ms, 999, 0);
    assert_int_equal(played(DESIGN("stars"), BOT_PERFECT, 60)->misses, 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRIPT_TEST(no_bot_answers_a_lamp_before_its_reaction),
        SCRIPT_TEST(reactions_keep_their_mean),
        SCRIPT_TEST(presses_come_only_so_fast_and_some_are_overlooked),
        SCRIPT_TEST(a_hold_is_kept_for_as_long_as_it_is_wanted),
        SCRIPT_TEST(the_led_task_has_the_wall_that_people_have),
        SCRIPT_TEST(a_given_layout_has_one_life_and_an_end),
        SCRIPT_TEST(a_designs_own_perfect_bot_is_still_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
