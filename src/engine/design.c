#include "engine/design.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/mode.h"

Levers levers_at(const Design *design, double position)
{
    Ladder ladder = design_ladder(design);
    return ladder_levers(&ladder, position);
}

int nearest_level(const Design *design, double position)
{
    Ladder ladder = design_ladder(design);
    return ladder_nearest_level(&ladder, position);
}

bool design_allows_rule(const Design *design, int rule)
{
    Difficulty switched = design->difficulty;
    Ladder ladder = design_ladder(design);
    Faults faults = {0};
    switched.rule = rule;
    ladder.difficulty = &switched;
    ladder.settings = &switched.own[rule];
    if (rules[rule]->check)
        rules[rule]->check(&ladder, &faults);
    return faults.count == 0;
}

bool rule_uses_key(const Rule *rule, const char *key)
{
    return text_same(key, "rule") || text_same(key, "tries") || text_same(key, "allow_dips") ||
           (rule->reads_by && text_same(key, "by")) ||
           (rule->reads_start && text_same(key, "start")) ||
           (rule->reads_step && text_same(key, "step")) ||
           (rule->options && option_find(rule->options, key));
}

int design_most_lives(const Design *design)
{
    return max_int(design->game.lives, design->game.max_lives);
}

int design_find_bot(const Design *design, const char *name)
{
    /* From the end, since a design may have a bot of its own that is called "perfect". */
    for (int bot = design->bot_count - 1; bot >= 0; bot--)
        if (text_same(design_bot_name(design, bot), name))
            return bot;
    return -1;
}

const char *design_bot_name(const Design *design, int bot)
{
    return design->bots[bot].name;
}

const Lever *design_find_lever(const Design *design, const char *name)
{
    const Option *option = option_find(design->level_options + 1, name);
    return option ? &design->levers[option - design->level_options - 1] : NULL;
}

const DeclaredLever *design_declared_lever(const Design *design, const Lever *lever)
{
    for (int i = 0; i < design->declared_count; i++)
        if (design->declared[i].name == lever->option.name)
            return &design->declared[i];
    return NULL;
}

Design *design_copy(const Design *design)
{
    Design *copy = memory_copy(design, sizeof *design);
    copy->levels = memory_copy(design->levels, (size_t)design->level_count * sizeof(Level));
    size_t lever_rows = (size_t)design->lever_count + 1;
    copy->levers = memory_copy(design->levers, lever_rows * sizeof(Lever));
    copy->level_options = memory_copy(design->level_options, (lever_rows + 1) * sizeof(Option));
    copy->settings = memory_copy(design->settings, design->mode->settings_size);
    copy->declared =
        memory_copy(design->declared, (size_t)design->declared_count * sizeof(DeclaredLever));
    pool_share(design->pool);
    if (design->formulas) {
        copy->formulas = memory_copy(design->formulas, sizeof(Formulas));
        for (int i = 0; i < copy->formulas->constant_count; i++)
            copy->formulas->constant_options[i].name = copy->formulas->constant_names[i];
    }
    return copy;
}

void design_free(Design *design)
{
    if (!design)
        return;
    free(design->levels);
    free(design->levers);
    free(design->level_options);
    free(design->formulas);
    free(design->settings);
    free(design->declared);
    pool_release(design->pool);
    free(design);
}
