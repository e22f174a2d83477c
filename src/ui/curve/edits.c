#include "ui/curve/curve.h"

#include "base/number.h"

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

Edits curve_edits_by_hand(Curve curve)
{
    Edits edits = {0};
    if (curve.family != &sigmoid_family)
        curve = fit_points(curve.knots, curve.knot_count, FAMILY_sigmoid, false).curve;
    for (int i = 0; i < sigmoid_family.most_values; i++)
        edits_set(&edits, "progression", sigmoid_family.value_names[i],
                  number_exact(number_rounded(curve.values[i], 6)).text);
    return edits;
}

Edits curve_edits_refit(void)
{
    Edits edits = {0};
    for (int i = 0; i < sigmoid_family.most_values; i++)
        edits_add(&edits, (Edit){EDIT_UNSET, "progression", sigmoid_family.value_names[i], "", NULL,
                                 false});
    return edits;
}
