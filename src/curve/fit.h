/* Fitting a sigmoid to points by least squares. */
#ifndef RAMPLAB_CURVE_FIT_H
#define RAMPLAB_CURVE_FIT_H

#include "canvas/chart.h"
#include "curve/sigmoid.h"

typedef enum {
    FIT_OK,
    FIT_NO_PLATEAU, /* the curve follows the points, but they do not settle its limit */
    FIT_STEP,       /* nor its steepness */
    FIT_POOR,       /* the best S-curve is not much like the points */
    FIT_TOO_FEW,
    FIT_FLAT,
} FitStatus;

typedef struct {
    FitStatus status;
    Sigmoid curve;
    double sse; /* the sum of squared errors */
} Fit;

static inline bool fit_has_curve(FitStatus status)
{
    return status != FIT_TOO_FEW && status != FIT_FLAT;
}

Fit fit_sigmoid(const Point *points, int count);
double fit_squared_error(const Point *points, int count, Sigmoid curve);

/* "What is wrong; what to do", for any status but FIT_OK. */
const char *fit_explain(FitStatus status);

void points_sort(Point *points, int count);

#endif
