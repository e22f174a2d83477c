/* Warnings about the step from one level to the next: a cliff, or a dip. */
#ifndef RAMPLAB_DESIGN_ADVICE_STEPS_H
#define RAMPLAB_DESIGN_ADVICE_STEPS_H

#include "engine/checker.h"

void advise_on_steps(const Design *design, const Checker *checker);

#endif
