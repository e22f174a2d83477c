#include "engine/bot_crowd.h"

#include "base/maths.h"
#include "base/random.h"

static const double z_of_90th = 1.2815515655;

/* The 10th, 50th and 90th percentiles. Only the first two rows rest on studies of people. */
static const struct {
    const char *key;
    double low, middle, high;
    int worse;
} spreads[TRAIT_COUNT] = {
    [TRAIT_REACTION] = {"reaction_ms", 232, 278, 380, 1},
    [TRAIT_TIMING] = {"timing_ms", 22, 44, 68, 1},
    [TRAIT_MISJUDGEMENT] = {"misjudgement", 0.09, 0.18, 0.3, 1},
    [TRAIT_PRESSES] = {"presses_per_second", 4.5, 6, 8, -1},
    [TRAIT_EARLY] = {"early_ms", -20, 0, 20, 0},
    [TRAIT_LAPSES] = {"lapses", 0.003, 0.008, 0.02, 1},
    [TRAIT_ATTENTION] = {"attention", 3, 4, 5, -1},
    [TRAIT_THINKING] = {"thinking_ms", 800, 1500, 2800, 1},
    [TRAIT_FLAT_MAP] = {"flat_map", 0.45, 0.7, 0.95, 1},
};

const Option *trait_option(Trait trait)
{
    return option_find(bot_options, spreads[trait].key);
}

int trait_worse(Trait trait)
{
    return spreads[trait].worse;
}

/* Each half has its own width, since people's spreads are lopsided; log-normal if above 0. */
static double value_within(Trait trait, double z, const Option *option)
{
    double middle = spreads[trait].middle;
    double edge = z < 0 ? spreads[trait].low : spreads[trait].high;
    double share = fabs(z) / z_of_90th;
    double value =
        spreads[trait].low > 0 ? middle * pow(edge / middle, share) : lerp(middle, edge, share);
    return clamp(snap(value), option->min, option->max);
}

double trait_value(Trait trait, double z)
{
    return value_within(trait, z, trait_option(trait));
}

void traits_set(BotLimits *limits, const double z[TRAIT_COUNT])
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const Option *option = trait_option(trait);
        *(double *)(void *)((char *)limits + option->offset) =
            value_within(trait, z[trait], option);
    }
}

void crowd_draw(BotLimits *limits, uint32_t seed)
{
    Random random = random_stream(random_game_seed(seed, -1), STREAM_BOT);
    double z[TRAIT_COUNT];
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        z[trait] = random_normal(&random);
    traits_set(limits, z);
}
