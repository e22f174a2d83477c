/* Fitting a curve to points, and measuring how near it comes. */
#ifndef RAMPLAB_CURVE_FIT_H
#define RAMPLAB_CURVE_FIT_H

#include "base/problems.h"
#include "curve/family.h"

#define NUMBER_FAMILY(name) FAMILY_##name,
typedef enum { FAMILIES(NUMBER_FAMILY) FAMILY_auto, FAMILY_CHOICES } FamilyChoice;
#undef NUMBER_FAMILY

/* By FamilyChoice, then NULL. */
extern const char *const family_names[];

/* How far a curve is from one point. Every figure and warning about a fit comes from this. */
typedef struct {
    Point point;
    double fitted;
    double error; /* the larger over the smaller, less 1: half and double are both 1 */
} Miss;

static inline bool have_ratio(double fitted, double y)
{
    return y != 0 && fitted / y > 0;
}

Miss curve_miss(const Curve *curve, Point point, const Sample *sample);

typedef struct {
    FitStatus status;
    Curve curve;
    double sse; /* the sum of squared errors */
    Miss worst;
    bool is_far_off;
    bool has_wrong_sign;
    bool is_untested; /* it would have met any points, as they are no more than its values */
} Fit;

static inline bool fit_has_curve(FitStatus status)
{
    return status < FIT_TOO_FEW;
}

/*
 * The points must be sorted, and outlive the fit. `auto` takes the simplest family that is about
 * as near as any, and is always relative.
 */
Fit fit_points(const Point *points, int count, FamilyChoice choice, bool relative);

/* For a curve that was given, and not fitted. */
Fit fit_measure(Curve curve, const Point *points, int count);

/* In n, with the digits that it takes to give the same curve. Adds nothing if there is none. */
void curve_formula(const Curve *curve, Buffer *out);

/* fit_warnings.c: what is wrong with a fit, and the way out, in words. */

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

/* as_progression.c: a fit, written as the text of a progression. */

/*
 * The fitted points become its anchors, so that it gives the same curve and can be bent further.
 * Its y are minutes, unless they are XP.
 */
bool fit_as_progression(const Fit *fit, bool relative, bool y_is_xp, Buffer *text, Place place,
                        Problems *problems);

#endif
