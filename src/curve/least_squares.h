/* Finding the values of one family's curve, with MINPACK. */
#ifndef RAMPLAB_CURVE_LEAST_SQUARES_H
#define RAMPLAB_CURVE_LEAST_SQUARES_H

#include "curve/family.h"

/* `curve` comes with its family and count of values. The points are not all at one x or y. */
FitStatus least_squares(Curve *curve, const Sample *sample);

#endif
