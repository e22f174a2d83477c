#include "curve/fit_warnings.h"

#include "base/text.h"
#include "curve/points.h"

const char *fit_explain(const Fit *fit)
{
    switch (fit->status) {
    case FIT_TOO_FEW:
        return fit->curve.value_count > 2
                   ? "too few points to fit a curve; give at least three with distinct x values"
                   : "too few points to fit a curve; give at least two with distinct x values";
    case FIT_FLAT:
        return "the data are flat, or only scatter, so no curve of this family fits; give points "
               "that rise or fall";
    case FIT_REPEATED_X:
        return "an x comes twice, so no curve goes through every point; give each x once";
    case FIT_UNDEFINED:
        return "this family has no value at some of the points, as a power has none below x = 0; "
               "choose another family, or give other points";
    case FIT_NO_PLATEAU:
        return "the data show no plateau, so the ceiling (limit) is undetermined; add points "
               "from where the curve levels off";
    case FIT_STEP:
        return "the data jump in one step, so the steepness is undetermined; add points from "
               "where they climb";
    case FIT_POOR:
        return "the best curve explains under half of how the data vary; look at the residuals "
               "before you trust it";
    case FIT_OK:
        break;
    }
    return "";
}

Digits error_in_words(double error)
{
    Digits words;
    double percent = 100 * error;
    TEXT_SET(words.text, "%.30s%%", number_short(percent, percent < 10).text);
    return words;
}

static void add_offer(const Fit *alternative, Advise advise, Buffer *message)
{
    const char *name = alternative->curve.family->name;
    if (advise == ADVISE_FLAGS)
        buffer_printf(message, "--family %s --relative", name);
    else
        buffer_printf(message, "family = %s with relative = on", name);
    if (alternative->worst_error < 0.0005)
        buffer_add(message, " fits every point");
    else
        buffer_printf(message, " is %s off at worst",
                      error_in_words(alternative->worst_error).text);
}

static void add_last_resort(const Fit *fit, const Fit *alternative, Advise advise, Buffer *message)
{
    const Fit *nearest =
        fit_has_curve(alternative->status) && alternative->worst_error < fit->worst_error
            ? alternative
            : fit;
    buffer_printf(message, "no family fits (the nearest, %s, is still %s off), ",
                  nearest->curve.family->name, error_in_words(nearest->worst_error).text);
    if (points_distinct_x(fit->curve.knots, fit->curve.knot_count) < fit->curve.knot_count)
        buffer_add(message, "so see in --residuals whether the points only scatter");
    else if (advise == ADVISE_FLAGS)
        buffer_add(message, "but --family through --output FILE.ini goes through every point");
    else
        buffer_add(message, "but family = through goes through every anchor");
}

void fit_warn(const Fit *fit, const Fit *alternative, const char *x_name, Advise advise,
              Place place, Problems *problems)
{
    Buffer message = {0};
    buffer_add(&message, fit_explain(fit));
    if (fit->is_far_off) {
        Point point = fit->furthest;
        buffer_printf(&message,
                      "%sthe curve is far off at %s %s, where %s is fitted as %s (%s off)",
                      message.length ? ". Also, " : "", x_name, number_exact(point.x).text,
                      number_exact(point.y).text,
                      number_exact(number_rounded(curve_at(&fit->curve, point.x), 4)).text,
                      error_in_words(curve_error(&fit->curve, point)).text);
    }
    if (fit_is_sound(alternative)) {
        buffer_add(&message, "; ");
        add_offer(alternative, advise, &message);
    } else if (fit->is_far_off) {
        buffer_add(&message, "; ");
        add_last_resort(fit, alternative, advise, &message);
    }
    problems_warn(problems, place, "%s", buffer_text(&message));
    buffer_free(&message);
}
