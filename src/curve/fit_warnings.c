#include "curve/fit.h"

#include "base/text.h"

const char *fit_explain(const Fit *fit)
{
    static const char *const explanations[] = {
        [FIT_OK] = "",
        [FIT_NO_PLATEAU] = "the data show no plateau, so the ceiling (limit) is undetermined; add "
                           "points from where the curve levels off",
        [FIT_STEP] = "the data jump in one step, so the steepness is undetermined; add points from "
                     "where they climb",
        [FIT_POOR] = "the best curve explains under half of how the data vary; look at the "
                     "residuals before you trust it",
        [FIT_ONE_VALUE] = "every y but one is 0, so the curve is untested; give more points",
        [FIT_TOO_FEW] = "too few points to fit a curve; give at least two with distinct x values, "
                        "or three for a sigmoid",
        [FIT_FLAT] = "the data are flat, or only scatter, so no curve of this family fits; give "
                     "points that rise or fall",
        [FIT_REPEATED_X] =
            "an x comes twice, so no curve goes through every point; give each x once",
        [FIT_UNDEFINED] = "this family has no value at some of the points, as a power has none "
                          "below x = 0; choose another family, or give other points",
    };
    return explanations[fit->status == FIT_SCATTER ? FIT_FLAT : fit->status];
}

Digits fit_worst_in_words(const Fit *fit, const char *times)
{
    Miss miss = fit->worst;
    double percent = 100 * miss.error;
    Digits words = {"untested"};
    if (fit->is_untested)
        return words;
    if (!fit->is_far_off)
        TEXT_SET(words.text, "%.9s%% off", number_short(percent, percent < 10).text);
    else if (have_ratio(miss.fitted, miss.point.y))
        TEXT_SET(words.text, "%.16s%s too %s", number_exact(number_rounded(miss.error + 1, 3)).text,
                 times, miss.fitted < miss.point.y ? "low" : "high");
    else
        TEXT_SET(words.text, "off by %.16s",
                 number_exact(number_rounded(fabs(miss.fitted - miss.point.y), 3)).text);
    return words;
}

static void add_offer(const Fit *alternative, Advise advise, Buffer *message)
{
    buffer_printf(message,
                  advise == ADVISE_FLAGS ? "; --family %s --relative"
                                         : "; family = %s with relative = on",
                  alternative->curve.family->name);
    if (alternative->is_untested)
        buffer_add(message, " meets these points, as it would any so few");
    else if (alternative->worst.error < 0.0005)
        buffer_add(message, " fits every point");
    else
        buffer_printf(message, " is %s at worst", fit_worst_in_words(alternative, " times").text);
}

static void add_last_resort(const Fit *fit, const Fit *alternative, Advise advise, Buffer *message)
{
    bool is_nearer = fit->has_wrong_sign || alternative->worst.error < fit->worst.error;
    const Fit *nearest = fit_has_curve(alternative->status) && is_nearer ? alternative : fit;
    buffer_printf(message, "; no family fits (the nearest, %s, is still %s), ",
                  nearest->curve.family->name, fit_worst_in_words(nearest, " times").text);
    if (sample_of(fit->curve.knots, fit->curve.knot_count, true).distinct_x < fit->curve.knot_count)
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
        Point point = fit->worst.point;
        buffer_printf(&message, "%sthe curve is far off at %s %s, where %s is fitted as %s (%s)",
                      message.length ? ". Also, " : "", x_name, number_exact(point.x).text,
                      number_exact(point.y).text,
                      number_exact(number_rounded(fit->worst.fitted, 4)).text,
                      fit_worst_in_words(fit, " times").text);
    }
    if (fit_is_sound(alternative))
        add_offer(alternative, advise, &message);
    else if (fit->is_far_off)
        add_last_resort(fit, alternative, advise, &message);
    problems_warn(problems, place, "%s", buffer_text(&message));
    buffer_free(&message);
}
