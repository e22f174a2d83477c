/* Tells a warning that a change brought from one that the design already had. */
#ifndef RAMPLAB_LAB_NEW_WARNINGS_H
#define RAMPLAB_LAB_NEW_WARNINGS_H

#include "base/problems.h"
#include "engine/design.h"

/* A warning whose figures have only moved is not new. */
bool has_new_warning(const Design *design, const Problems *old, const Problems *now);

#endif
