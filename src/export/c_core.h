/* The source of src/ramp, with one rule, joined into a single text. */
#ifndef RAMPLAB_EXPORT_C_CORE_H
#define RAMPLAB_EXPORT_C_CORE_H

#include "engine/design.h"

/* `renames` gets a #define that puts a prefix on each name that the linker would see. */
void join_core(const Design *design, const char *prefix, Buffer *core, Buffer *renames);

#endif
