#include "ui/curve/curve.h"

#include "base/memory.h"
#include "base/number.h"
#include "curve/fit_warnings.h"

static const char *const curve_keys[] = {"limit", "steepness", "midpoint"};

ProgressionSettings curve_settings(const Progression *progression)
{
    ProgressionSettings settings = progression->settings;
    if (progression->by_hand || progression->fit.curve.family != &sigmoid_family)
        return settings;
    settings.limit = number_rounded(progression->fit.curve.sigmoid.limit, 4);
    settings.steepness = number_rounded(progression->fit.curve.sigmoid.steepness, 4);
    settings.midpoint = number_rounded(progression->fit.curve.sigmoid.midpoint, 4);
    return settings;
}

void curve_edits_by_hand(Edits *edits, Curve curve)
{
    if (curve.family != &sigmoid_family)
        curve = fit_points(curve.knots, curve.knot_count, FAMILY_sigmoid, false).curve;
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_set(edits, "progression", curve_keys[i],
                  number_exact(number_rounded(curve.values[i], 6)).text);
}

void curve_edits_refit(Edits *edits)
{
    for (int i = 0; i < COUNT_OF(curve_keys); i++)
        edits_add(edits, (Edit){EDIT_UNSET, "progression", curve_keys[i], "", NULL, false});
}

const Family *curve_way_out(const Progression *progression)
{
    const Fit *alternative = &progression->alternative;
    return fit_is_sound(alternative) ? alternative->curve.family : &through_family;
}
