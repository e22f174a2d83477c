/* The S-shaped curve: limit / (1 + exp(-steepness * (x - midpoint))). */
#ifndef RAMPLAB_CURVE_SIGMOID_H
#define RAMPLAB_CURVE_SIGMOID_H

#include <math.h>

typedef struct {
    double limit;
    double steepness;
    double midpoint;
} Sigmoid;

static inline double sigmoid_at(Sigmoid curve, double x)
{
    return curve.limit / (1 + exp(-curve.steepness * (x - curve.midpoint)));
}

#endif
