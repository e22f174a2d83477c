/* From a document to a progression. */
#ifndef RAMPLAB_DESIGN_READ_PROGRESSION_H
#define RAMPLAB_DESIGN_READ_PROGRESSION_H

#include "curve/progression.h"
#include "design/document.h"

bool document_is_progression(const Document *document);

/* Returns NULL after listing every error. `warnings` may be NULL. The caller frees the result. */
Progression *read_progression(const Document *document, Problems *problems, Problems *warnings);

#endif
