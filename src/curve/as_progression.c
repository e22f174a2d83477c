#include "curve/fit.h"

#include "curve/progression.h"

/* The first point that cannot be an anchor, or NULL. */
static const Point *find_misfit(const Point *points, int count)
{
    for (int i = 0; i < count; i++) {
        Point point = points[i];
        if (point.x != floor(point.x) || point.x < 1 || point.x > PROGRESSION_MOST_LEVELS ||
            point.y < anchor_option.min || point.y > anchor_option.max ||
            (i > 0 && point.x == points[i - 1].x))
            return &points[i];
    }
    return NULL;
}

bool fit_as_progression(const Fit *fit, bool relative, bool y_is_xp, Buffer *text, Place place,
                        Problems *problems)
{
    const Curve *curve = &fit->curve;
    const Point *points = curve->knots;
    const Point *misfit = find_misfit(points, curve->knot_count);
    double levels = ceil(points[curve->knot_count - 1].x);
    /* Only a sigmoid can be given by its values. */
    if (misfit &&
        (curve->family != &sigmoid_family || levels < 1 || levels > PROGRESSION_MOST_LEVELS)) {
        problems_error(problems, place,
                       "x = %s, y = %s cannot be an anchor of a progression; --output needs each x "
                       "once, as a whole level from 1 to %d, and y from 0 to %s",
                       number_exact(misfit->x).text, number_exact(misfit->y).text,
                       PROGRESSION_MOST_LEVELS, number_exact(anchor_option.max).text);
        return false;
    }
    buffer_printf(text,
                  "; Written by \"ramplab fit\". See it with \"ramplab curve\".\n\n"
                  "[progression]\nlevels = %d\n",
                  (int)levels);
    if (y_is_xp)
        buffer_add(text, "xp_per_minute = 1 ; so the anchors are the table's XP\n");
    if (misfit) {
        for (int i = 0; i < curve->value_count; i++)
            buffer_printf(text, "%s = %.15g\n", curve->family->value_names[i], curve->values[i]);
        return true;
    }
    buffer_printf(text, "family = %s\nrelative = %s\n\n; level = minutes\n[anchors]\n",
                  curve->family->name, relative ? "on" : "off");
    for (int i = 0; i < curve->knot_count; i++)
        buffer_printf(text, "%d = %.15g\n", (int)points[i].x, points[i].y);
    return true;
}
