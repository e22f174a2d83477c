/* How people differ. A person is a z-score for each trait, and the crowd's are standard normals. */
#ifndef RAMPLAB_ENGINE_BOT_CROWD_H
#define RAMPLAB_ENGINE_BOT_CROWD_H

#include <stdint.h>

#include "engine/bot_limits.h"

/* The limits that differ from person to person. */
typedef enum {
    TRAIT_REACTION,
    TRAIT_TIMING,
    TRAIT_MISJUDGEMENT,
    TRAIT_PRESSES,
    TRAIT_EARLY,
    TRAIT_LAPSES,
    TRAIT_ATTENTION,
    TRAIT_THINKING,
    TRAIT_FLAT_MAP,
    TRAIT_COUNT
} Trait;

const Option *trait_option(Trait trait);

/* 1 if more of it makes a worse player, -1 if a better one, and 0 if the middle is best. */
int trait_worse(Trait trait);

/* The limit of a person with this z-score, within what its key allows. */
double trait_value(Trait trait, double z);

/* Sets every trait, and leaves the other limits alone. */
void traits_set(BotLimits *limits, const double z[TRAIT_COUNT]);

/* The same, for the member of the crowd who plays the game with this seed. */
void crowd_draw(BotLimits *limits, uint32_t seed);

#endif
