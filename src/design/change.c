#include "design/resolved.h"

#include <string.h>

#include "base/text.h"
#include "design/keys.h"

static void copy_value(const Option *option, void *to, const void *from)
{
    static const size_t sizes[] = {[OPTION_WHOLE] = sizeof(int),
                                   [OPTION_NUMBER] = sizeof(double),
                                   [OPTION_TEXT] = OPTION_TEXT_SIZE};
    memcpy((char *)to + option->offset, (const char *)from + option->offset, sizes[option->type]);
}

/* Gives `old` the values of `new` wherever the difference is no news. */
static void hide_idle_keys(Design *old, const Design *new)
{
    for (int i = 0; i < design_section_count(new); i++) {
        Section section = design_section(new, i);
        Section twin;
        if (!design_find_section(old, section.name, &twin))
            continue;
        for (const Option *option = section.options; option->name; option++)
            if (option->cosmetic || !rule_reads_key(new, &section, option) ||
                !rule_reads_key(old, &twin, option) ||
                (section.level == 0 && option == section.options))
                copy_value(option, twin.values, section.values);
    }
}

/* Levels that only follow a lever's own value are no news beside that value. */
static void hide_following_levels(Design *old, const Design *new)
{
    for (const Lever *lever = new->levers; lever->option.name; lever++) {
        const Lever *twin = design_find_lever(old, lever->option.name);
        const DeclaredLever *now = design_declared_lever(new, lever);
        const DeclaredLever *was = twin ? design_declared_lever(old, twin) : NULL;
        for (int i = 0; was && now && i < old->level_count && i < new->level_count; i++)
            if (lever_value(twin, &old->levels[i]) == was->value &&
                lever_value(lever, &new->levels[i]) == now->value)
                option_set_number(&twin->option, now->value, &old->levels[i]);
    }
}

Difference design_change(const Design *before, const Design *after)
{
    Design *copy = design_copy(before);
    /* Formulas count as the tables that they make. */
    Design old = *copy;
    Design new = *after;
    old.formulas = new.formulas = NULL;
    old.bot_count = new.bot_count;
    memcpy(old.bots, new.bots, sizeof old.bots);

    /* Where one has lost its names, or they were changed, levels are matched by their places. */
    bool by_place = old.level_count == new.level_count || text_same(new.levels->name, "1");
    for (int i = 0; by_place && i < old.level_count && i < new.level_count; i++)
        TEXT_SET(old.levels[i].name, "%s", new.levels[i].name);
    if (modes_same(old.mode, new.mode)) {
        hide_idle_keys(&old, &new);
        hide_following_levels(&old, &new);
    }
    Difference change =
        resolved_difference(&(Resolved){.design = &old}, &(Resolved){.design = &new});
    design_free(copy);
    return change;
}
