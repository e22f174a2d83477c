/* Fitting a curve to points, and measuring how near it comes. */
#ifndef RAMPLAB_CURVE_FIT_H
#define RAMPLAB_CURVE_FIT_H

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

#endif
