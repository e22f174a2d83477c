/* What a player would meet of the difference between two designs. */
#ifndef RAMPLAB_DESIGN_CHANGE_H
#define RAMPLAB_DESIGN_CHANGE_H

#include "design/resolved.h"

/* It leaves out titles, names, bots, and keys that only one of the two rules reads. */
Difference design_change(const Design *before, const Design *after);

#endif
