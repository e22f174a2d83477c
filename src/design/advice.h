/* Warnings about a design that is valid, but is unlikely to be what its author meant. */
#ifndef RAMPLAB_DESIGN_ADVICE_H
#define RAMPLAB_DESIGN_ADVICE_H

#include "engine/checker.h"

void advise_on_design(const Design *design, const Checker *checker);

#endif
