/* What is wrong with a fit, and the way out, in words. */
#ifndef RAMPLAB_CURVE_FIT_WARNINGS_H
#define RAMPLAB_CURVE_FIT_WARNINGS_H

#include "base/problems.h"
#include "curve/fit.h"

/* Advice names the flags of `fit`, or the keys of a progression. */
typedef enum { ADVISE_FLAGS, ADVISE_KEYS } Advise;

/* Whether a fit with a curve deserves a warning. */
static inline bool fit_is_doubtful(const Fit *fit)
{
    return fit_has_curve(fit->status) && (fit->status != FIT_OK || fit->is_far_off);
}

static inline bool fit_is_sound(const Fit *fit)
{
    return fit->status == FIT_OK && !fit->is_far_off;
}

/* "What is wrong; what to do", for any status but FIT_OK. */
const char *fit_explain(const Fit *fit);

/* Such as "0.8% off", "4000 times too low" or, at a 0, "off by 4". `times` is " times" or "×". */
Digits fit_worst_in_words(const Fit *fit, const char *times);

/* One warning for a doubtful fit. `alternative` is the fit of `auto`; `x_name` is as "level". */
void fit_warn(const Fit *fit, const Fit *alternative, const char *x_name, Advise advise,
              Place place, Problems *problems);

#endif
