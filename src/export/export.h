/* A design's rule, ladder and settings as one file, for another engine. */
#ifndef RAMPLAB_EXPORT_EXPORT_H
#define RAMPLAB_EXPORT_EXPORT_H

#include "engine/design.h"

/* Every release has put one of these in each export. */
#define EXPORT_MARKS "ramp, exported by ramplab.", "level = ramp.levels[round(position) - 1]"

enum { LONGEST_PREFIX = 31 };

void export_json(const Design *design, Buffer *out);
void export_javascript(const Design *design, Buffer *out);

/* `prefix` starts every public name. It is a C name of up to LONGEST_PREFIX letters. */
void export_c(const Design *design, const char *prefix, Buffer *out);

/* Why the position stays the same all game; NULL for a ramp that moves. */
const char *export_standstill(const Design *design);

#endif
