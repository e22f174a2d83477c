#include "core/design.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "core/mode.h"

const char *const rule_names[] = {"fixed", "table", "tiers", "sigmoid", "flow", NULL};
const char *const signal_names[] = {"score", "hits", "streak", "seconds", NULL};
const char *const bot_names[] = {"novice", "average", "expert", "idle", "masher", NULL};

static bool has_rising_thresholds(const Design *design)
{
    for (int i = 1; i < design->level_count; i++)
        if (!(design->levels[i].from > design->levels[i - 1].from))
            return false;
    return design->levels[0].from == 0;
}

bool design_allows_rule(const Design *design, Rule rule)
{
    if (rule == RULE_SIGMOID)
        return !isnan(design->difficulty.steepness) && !isnan(design->difficulty.midpoint);
    return rule != RULE_TABLE || has_rising_thresholds(design);
}

bool design_uses_key(const Design *design, const char *key)
{
    static const char *const keys[RULE_COUNT][7] = {
        [RULE_FIXED] = {"rule", "tries", "start"},
        [RULE_TABLE] = {"rule", "tries", "by"},
        [RULE_TIERS] = {"rule", "tries", "start"},
        [RULE_SIGMOID] = {"rule", "tries", "by", "share", "steepness", "midpoint"},
        [RULE_FLOW] = {"rule", "tries", "start", "target", "step"},
    };
    return name_index(key, keys[design->difficulty.rule]) >= 0;
}

int design_most_lives(const Design *design)
{
    return max_int(design->game.lives, design->game.max_lives);
}

Design *design_copy(const Design *design)
{
    Design *copy = memory_copy(design, sizeof *design);
    copy->levels = memory_copy(design->levels, (size_t)design->level_count * sizeof(Level));
    copy->settings = memory_copy(design->settings, design->mode->settings_size);
    return copy;
}

void design_free(Design *design)
{
    if (!design)
        return;
    free(design->levels);
    free(design->settings);
    free(design);
}
