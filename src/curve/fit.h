/* Fitting a curve to points, and measuring how near it comes. */
#ifndef RAMPLAB_CURVE_FIT_H
#define RAMPLAB_CURVE_FIT_H

#include "curve/family.h"

#define NUMBER_FAMILY(name) FAMILY_##name,
typedef enum { FAMILIES(NUMBER_FAMILY) FAMILY_auto, FAMILY_CHOICES } FamilyChoice;
#undef NUMBER_FAMILY

/* By FamilyChoice, then NULL. */
extern const char *const family_names[];

typedef struct {
    FitStatus status;
    Curve curve;
    double sse;         /* the sum of squared errors */
    double worst_error; /* in proportion to its y, over every y but 0 */
    bool is_far_off;
    Point furthest; /* the worst of the points that are far off */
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

/* How far the curve is from the point, in proportion to its y. */
double curve_error(const Curve *curve, Point point);

/* In n, with the digits that it takes to give the same curve. Adds nothing if there is none. */
void curve_formula(const Curve *curve, const Point *points, int count, Buffer *out);

#endif
