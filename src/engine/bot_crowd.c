#include "engine/bot_limits.h"

#include "base/maths.h"

static const double z_of_90th = 1.2815515655;

/* The 10th, 50th and 90th percentiles. Only the first two rows rest on studies of people. */
static const struct {
    size_t offset;
    double low, middle, high;
    int worse;
} spreads[TRAIT_COUNT] = {
    [TRAIT_REACTION] = {offsetof(BotLimits, reaction_ms), 232, 278, 380, 1},
    [TRAIT_TIMING] = {offsetof(BotLimits, timing_ms), 22, 44, 68, 1},
    [TRAIT_MISJUDGEMENT] = {offsetof(BotLimits, misjudgement), 0.09, 0.18, 0.3, 1},
    [TRAIT_PRESSES] = {offsetof(BotLimits, presses_per_second), 4.5, 6, 8, -1},
    [TRAIT_EARLY] = {offsetof(BotLimits, early_ms), -20, 0, 20, 0},
    [TRAIT_LAPSES] = {offsetof(BotLimits, lapses), 0.003, 0.008, 0.02, 1},
    [TRAIT_ATTENTION] = {offsetof(BotLimits, attention), 3, 4, 5, -1},
    [TRAIT_THINKING] = {offsetof(BotLimits, thinking_ms), 800, 1500, 2800, 1},
    [TRAIT_FLAT_MAP] = {offsetof(BotLimits, flat_map), 0.45, 0.7, 0.95, 1},
};

const Option *trait_option(Trait trait)
{
    const Option *option = bot_options;
    while (option->offset != spreads[trait].offset)
        option++;
    return option;
}

int trait_worse(Trait trait)
{
    return spreads[trait].worse;
}

/* Each half has its own width, since people's spreads are lopsided; log-normal if above 0. */
double trait_value(Trait trait, double z)
{
    const Option *option = trait_option(trait);
    double middle = spreads[trait].middle;
    double edge = z < 0 ? spreads[trait].low : spreads[trait].high;
    double share = fabs(z) / z_of_90th;
    double value =
        spreads[trait].low > 0 ? middle * pow(edge / middle, share) : lerp(middle, edge, share);
    return clamp(snap(value), option->min, option->max);
}

void traits_set(BotLimits *limits, const double z[TRAIT_COUNT])
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        option_set_number(trait_option(trait), trait_value(trait, z[trait]), limits);
}

void crowd_draw(BotLimits *limits, uint32_t seed)
{
    Random random = random_stream(random_game_seed(seed, -1), STREAM_BOT);
    double z[TRAIT_COUNT];
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        z[trait] = random_normal(&random);
    traits_set(limits, z);
}
