/* A fit, written as the text of a progression. */
#ifndef RAMPLAB_CURVE_AS_PROGRESSION_H
#define RAMPLAB_CURVE_AS_PROGRESSION_H

#include "base/problems.h"
#include "curve/fit.h"

/*
 * The fitted points become its anchors, so that it gives the same curve and can be bent further.
 * `y_name` tells minutes from XP.
 */
bool fit_as_progression(const Fit *fit, bool relative, const char *y_name, Buffer *text,
                        Place place, Problems *problems);

#endif
