/* A fit, written as the text of a progression. */
#ifndef RAMPLAB_CURVE_AS_PROGRESSION_H
#define RAMPLAB_CURVE_AS_PROGRESSION_H

#include "base/problems.h"
#include "curve/fit.h"

/*
 * The fitted points become its anchors, so that it gives the same curve and can be bent further.
 * Its y are minutes, unless they are XP.
 */
bool fit_as_progression(const Fit *fit, bool relative, bool y_is_xp, Buffer *text, Place place,
                        Problems *problems);

#endif
