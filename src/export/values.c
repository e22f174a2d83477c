#include "export/parts.h"

#include <stdlib.h>

#include "base/text.h"
#include "design/keys.h"
#include "export/export.h"

static Setting *add_settings(Setting *next, const Option *options, const void *values)
{
    for (; options->name; options++)
        if (!options->cosmetic)
            *next++ = (Setting){options, values};
    return next;
}

Settings settings_of(const Design *design)
{
    Settings settings = {0};
    Setting *next = add_settings(settings.items, game_options, &design->game);
    add_settings(next, design->mode->options, design->settings);
    return settings;
}

const char *export_standstill(const Design *design)
{
    if (design->level_count == 1)
        return "it has only one level";
    return design_rule(design)->unreachable_advice ? NULL : "its rule holds one level";
}

Sentence movement_in_words(const Design *design)
{
    Ladder ladder = design_ladder(design);
    if (!export_standstill(design))
        return design_rule(design)->explain(&ladder);
    return sentence("This ramp never moves, as %s. Any rise comes from the settings.",
                    export_standstill(design));
}

Digits number_literal(double value)
{
    Digits digits;
    int precision = 15;
    do
        TEXT_SET(digits.text, "%.*g", precision++, value);
    while (precision <= 17 && strtod(digits.text, NULL) != value);
    return digits;
}
