#include "ui/curve/curve.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"

static const char *const curve_keys[] = {"limit", "steepness", "midpoint"};

ProgressionSettings curve_settings(const Progression *progression)
{
    ProgressionSettings settings = progression->settings;
    settings.limit = number_rounded(progression->fit.curve.limit, 4);
    settings.steepness = number_rounded(progression->fit.curve.steepness, 4);
    settings.midpoint = number_rounded(progression->fit.curve.midpoint, 4);
    return progression->by_hand ? progression->settings : settings;
}

void curve_edits_by_hand(Edits *edits, Sigmoid curve)
{
    const double values[] = {curve.limit, curve.steepness, curve.midpoint};
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_set(edits, "progression", curve_keys[i],
                  number_exact(number_rounded(values[i], 6)).text);
}

void curve_edits_refit(Edits *edits)
{
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_add(edits, (Edit){EDIT_UNSET, "progression", curve_keys[i], "", NULL, false});
}
