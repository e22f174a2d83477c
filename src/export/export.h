/* A design's rule and ladder as one file, for another engine. */
#ifndef RAMPLAB_EXPORT_EXPORT_H
#define RAMPLAB_EXPORT_EXPORT_H

#include "engine/design.h"

void export_json(const Design *design, Buffer *out);
void export_javascript(const Design *design, Buffer *out);
void export_c(const Design *design, Buffer *out);

#endif
