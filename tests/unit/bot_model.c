/* The model's own draws give the published figures that doc/bots.md quotes. */
#include <stdlib.h>

#include "lab/statistics.h"
#include "support/fixtures.h"

enum { DRAWS = 40000, PEOPLE = 3000 };

typedef struct {
    double mean;
    double deviation;
    double tau; /* of an ex-Gaussian with the same skew */
    double correlation;
} Moments;

static Moments moments_of(const double *values, int count)
{
    double mean = 0;
    double squares = 0;
    double cubes = 0;
    double neighbours = 0;
    for (int i = 0; i < count; i++)
        mean += values[i] / count;
    for (int i = 0; i < count; i++) {
        double off = values[i] - mean;
        squares += off * off;
        cubes += off * off * off;
        neighbours += i > 0 ? off * (values[i - 1] - mean) : 0;
    }
    return (Moments){mean, sqrt(squares / count), cbrt(cubes / count / 2), neighbours / squares};
}

static Moments reactions_in(const Design *design)
{
    static double ms[DRAWS];
    Game *game = start_game(design, 1);
    Bot *bot = start_bot(BOT_AVERAGE, game, design);
    bot->last.meant = -INFINITY;
    for (int i = 0; i < DRAWS; i++)
        ms[i] = (bot_noticing(bot) + bot_earliest(bot, game)) * 1000 / design->game.fps;
    return moments_of(ms, DRAWS);
}

static void reactions_have_the_measured_slow_tail(void **state)
{
    (void)state;
    Moments detecting = reactions_in(DESIGN("rhythm", "bot.average.reaction_ms=283"));
    assert_near(detecting.mean, 199 + 84, 2);
    assert_near(detecting.deviation, hypot(21, 84), 2);
    assert_near(detecting.tau, 84, 3);
    Moments steering = reactions_in(DESIGN("stars", "bot.average.reaction_ms=283"));
    assert_near(steering.mean, 218 + 113, 2);
    assert_near(steering.deviation, hypot(31, 113), 3);
    assert_near(steering.tau, 113, 4);
}

static void reaction_spread_keeps_the_mean(void **state)
{
    (void)state;
    Moments fixed = reactions_in(DESIGN("rhythm", "bot.average.reaction_spread=0"));
    assert_near(fixed.mean, 290, 1e-6);
    assert_near(fixed.deviation, 0, 1e-6);
    assert_near(reactions_in(DESIGN("rhythm", "bot.average.reaction_spread=1.5")).mean, 290, 3);
}

/* At 60 frames a second. */
static Moments press_errors(Bot *bot, const Game *game, double seen, double beat, int count)
{
    static double ms[DRAWS];
    for (int i = 0; i < count; i++) {
        bot->press_count = 0;
        double meant =
            bot_press(bot, game, ACT_LEFT, bot->last.meant > 0 ? bot->last.meant + 100 : 100,
                      (Cue){seen * 60, beat * 60});
        ms[i] = (bot->presses[0].actual - meant) * 1000 / 60;
    }
    return moments_of(ms, count);
}

static Moments average_press_errors(const Design *design, double seen, double beat)
{
    Game *game = start_game(design, 1);
    return press_errors(start_bot(BOT_AVERAGE, game, design), game, seen, beat, DRAWS);
}

static void with_no_beat_presses_scatter_by_timing_ms_and_come_in_runs(void **state)
{
    (void)state;
    Moments errors = average_press_errors(DESIGN("rhythm"), 2, 0);
    assert_near(errors.mean, 0, 1);
    assert_near(errors.deviation, 50, 1);
    assert_near(errors.correlation, 0.49, 0.02);
    assert_near(average_press_errors(DESIGN("rhythm", "bot.average.early_ms=39"), 2, 0.6).mean, -39,
                1);
}

static void only_a_short_look_spoils_timing(void **state)
{
    (void)state;
    Timing published = {.c = 0.09015, .delta = 0.399};
    assert_near(1000 * timing_deviation(published, 1, 0.5), 28.12, 0.005);
    /* V = 1 / (exp(100 × 0.02) - 1) + 0.399 = 0.5555, and c V / sqrt(1 + V²) is 43.78 ms. */
    assert_near(1000 * timing_deviation(published, 0.12, 1), 43.78, 0.005);
    assert_near(timing_deviation(published, 0.09, 1), timing_deviation(published, 0.01, 1), 0);
    assert_near(average_press_errors(DESIGN("rhythm"), 0.16, 0).deviation, 50, 1);
    assert_between(average_press_errors(DESIGN("rhythm"), 0.12, 0).deviation, 63, 70);
}

static void noise_worsens_reactions_and_timing(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm", "level.1x.noise=1");
    assert_near(reactions_in(design).mean, 290 * 1.17, 3);
    assert_near(average_press_errors(design, 2, 0).deviation, 50 * 1.17, 1);
}

static void check_percentiles(double *values, const double expected[3], double share)
{
    qsort(values, PEOPLE, sizeof *values, compare_doubles);
    for (int i = 0; i < 3; i++)
        assert_near(quantile_of_sorted(values, PEOPLE, 0.1 + 0.4 * i), expected[i],
                    share * expected[i]);
}

static double percentile_among(const double *values, double value)
{
    int below = 0;
    for (int i = 0; i < PEOPLE; i++)
        below += values[i] < value;
    return 100.0 * below / PEOPLE;
}

static void the_crowd_has_the_published_spread(void **state)
{
    (void)state;
    static const double beats[] = {0, 0.5, 0.25, 0.6};
    static double reactions[PEOPLE];
    static double deviations[COUNT_OF(beats)][PEOPLE];
    const Design *design = DESIGN("rhythm");
    Game *game = start_game(design, 1);
    Bot *bot = start_bot(BOT_CROWD, game, design);
    for (int i = 0; i < PEOPLE; i++) {
        game_start(game, design, random_game_seed(1, i));
        bot_start(bot, BOT_CROWD, game, design);
        reactions[i] = bot->reaction * 1000 / 60;
        for (int k = 0; k < COUNT_OF(beats); k++)
            deviations[k][i] = press_errors(bot, game, 2, beats[k], 250).deviation;
    }
    check_percentiles(reactions, (double[]){232, 278, 380}, 0.03);
    check_percentiles(deviations[0], (double[]){22, 44, 68}, 0.06);
    check_percentiles(deviations[1], (double[]){18, 32, 46}, 0.06);
    check_percentiles(deviations[2], (double[]){12, 21, 29}, 0.06);
    /* Another study, of tapping to a sound, to which the model was not fitted. */
    check_percentiles(deviations[3], (double[]){22, 32, 56}, 0.16);
    assert_near(percentile_among(deviations[0], 25), 13, 3);
    assert_near(percentile_among(deviations[0], 50), 66, 3);
    assert_near(percentile_among(deviations[0], 75), 93, 3);
}

static void a_seed_meets_the_same_person_in_any_design(void **state)
{
    (void)state;
    const Design *one = DESIGN("stars");
    const Design *other = DESIGN("dodger", "bot.average.timing_ms=5");
    const BotLimits *person = &start_bot(BOT_CROWD, start_game(one, 7), one)->limits;
    assert_true(
        bot_limits_equal(person, &start_bot(BOT_CROWD, start_game(other, 7), other)->limits));
    assert_false(bot_limits_equal(person, &start_bot(BOT_CROWD, start_game(one, 8), one)->limits));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(reactions_have_the_measured_slow_tail),
        UNIT_TEST(reaction_spread_keeps_the_mean),
        UNIT_TEST(with_no_beat_presses_scatter_by_timing_ms_and_come_in_runs),
        UNIT_TEST(only_a_short_look_spoils_timing),
        UNIT_TEST(noise_worsens_reactions_and_timing),
        UNIT_TEST(the_crowd_has_the_published_spread),
        UNIT_TEST(a_seed_meets_the_same_person_in_any_design),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
