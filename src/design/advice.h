/* Warnings about a design that is valid, but is unlikely to be what its author meant. */
#ifndef RAMPLAB_DESIGN_ADVICE_H
#define RAMPLAB_DESIGN_ADVICE_H

#include "core/review.h"

void advise_on_design(const Design *design, const Review *review);

#endif
