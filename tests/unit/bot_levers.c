/* In every game, from random starting points: a harsher lever never helps a bot beyond noise. */
#include <stdlib.h>
#include <string.h>

#include "modes/list.h"
#include "support/fixtures.h"

enum { CASES = 6, GAMES = 12, SECONDS = 30, TURNS = 12 };

static const double most_standard_errors = 3.5;

/* Misses for each attempt; in a game where a hit is only a dot leaving, for each second. */
static double miss_rate(const Design *design, BotKind kind, uint32_t seed)
{
    Game *game = game_new(design, seed);
    Bot *bot = bot_new(kind, game, design);
    play_frames(bot, game, design, 1000000);
    const Player *player = game_player(game);
    bool by_time = strcmp(design->mode->name, "dodger") == 0;
    double rate = (double)player->misses / (by_time ? SECONDS : player->hits + player->misses);
    free(bot);
    free(game);
    return rate;
}

/* How many standard errors fewer misses the second design gives, over paired games. */
static double help_given(const Design *before, const Design *after, BotKind kind, int games,
                         Random *random)
{
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < games; i++) {
        uint32_t seed = (uint32_t)random_next(random);
        double help = miss_rate(before, kind, seed) - miss_rate(after, kind, seed);
        sum += help;
        squares += help * help;
    }
    double variance = (squares - sum * sum / games) / (games - 1);
    return sum == 0 ? 0 : sum / sqrt(variance * games);
}

static Design *held_design(const char *name)
{
    Design *design = DESIGN(name, "difficulty.rule=fixed", "game.lives=0");
    design->game.seconds = mode_has_turns(design->mode) ? 0 : SECONDS;
    design->game.turns = mode_has_turns(design->mode) ? TURNS : 0;
    return design;
}

static double *value_of(const Lever *lever, Design *design)
{
    return (double *)&design->levels[0] + lever->option.offset / sizeof(double);
}

static bool is_share(const Lever *lever)
{
    return lever->option.max <= 1;
}

/* Noise is harsher as it rises, though its row takes no side. */
static int harder(const Lever *lever)
{
    return strcmp(lever->option.name, "noise") == 0 ? 1 : lever->harder;
}

/* A lever with no default, such as `reach`, picks a band of a ladder, and is tested with those. */
static bool is_tested(const Lever *lever)
{
    return harder(lever) != 0 && !lever->is_reward && lever->option.fallback;
}

/* doc/bots.md explains it, and the last test here shows it. */
static bool is_exception(const char *mode, const Lever *lever)
{
    return strcmp(mode, "rhythm") == 0 && strcmp(lever->option.name, "spawn") == 0;
}

static void check_lever(Design *before, Design *after, const Lever *lever, Random *random)
{
    for (const Lever *each = before->levers; each->option.name; each++)
        if (is_tested(each))
            *value_of(each, before) =
                is_share(each) ? random_between(random, 0, 0.5) : random_between(random, 0.6, 1.8);
    after->levels[0] = before->levels[0];
    double factor = random_between(random, 1.2, 2);
    double *value = value_of(lever, after);
    *value = is_share(lever)     ? *value + harder(lever) * (factor - 1) / 2
             : harder(lever) > 0 ? *value * factor
                                 : *value / factor;
    BotKind kind = random_below(random, HUMAN_BOTS);
    double help = help_given(before, after, kind, GAMES, random);
    if (help > most_standard_errors)
        fail_msg("%s: %s from %g to %g helps the %s by %.1f standard errors", before->mode->name,
                 lever->option.name, *value_of(lever, before), *value, bot_names[kind], help);
}

static void a_harsher_lever_never_helps(void **state)
{
    (void)state;
    Random random = {11};
    int tested = 0;
    for (const char *const *name = mode_names; *name; name++) {
        Design *before = held_design(*name);
        Design *after = held_design(*name);
        for (const Lever *lever = before->levers; lever->option.name; lever++) {
            if (!is_tested(lever) || is_exception(*name, lever))
                continue;
            for (int i = 0; i < CASES; i++)
                check_lever(before, after, lever, &random);
            tested++;
        }
    }
    assert_in_range(tested, 16, 100);
}

static void a_faster_beat_steadies_timing_until_the_fingers_run_out(void **state)
{
    (void)state;
    Random random = {11};
    Design *tempos[3];
    for (int i = 0; i < 3; i++) {
        tempos[i] = held_design("rhythm");
        tempos[i]->levels[0].window = 0.5;
        tempos[i]->levels[0].spawn = (double[]){0.6, 1.3, 2.5}[i];
    }
    assert_true(help_given(tempos[0], tempos[1], BOT_NOVICE, 40, &random) > most_standard_errors);
    assert_true(help_given(tempos[0], tempos[2], BOT_NOVICE, 40, &random) < -most_standard_errors);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(a_harsher_lever_never_helps),
        UNIT_TEST(a_faster_beat_steadies_timing_until_the_fingers_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
