/* The files of conf/ that are compiled in. The build generates the list. */
#ifndef RAMPLAB_DESIGN_SHIPPED_H
#define RAMPLAB_DESIGN_SHIPPED_H

#include "base/embedded.h"

/* Their paths are from conf/, such as "examples/stars-flow.ini". */
extern const ShippedFile shipped_files[];

#endif
