/* [constants] and [ladder], and the levels that they make. */
#ifndef RAMPLAB_DESIGN_READ_FORMULAS_H
#define RAMPLAB_DESIGN_READ_FORMULAS_H

#include "design/section.h"
#include "engine/design.h"

/* Sets design->formulas, if either section has a key. The levels are not made yet. */
void read_formulas(Design *design, const Document *document, KeyHome *home, Problems *problems);

/*
 * Gives each level the values that it lacks. `level_lines` has the heading of each level's own
 * section, or -1.
 */
void apply_formulas(Design *design, const Document *document, const int *level_lines,
                    Problems *problems);

/* One that a flag brought in is an error, as it must be a slip. `warnings` may be NULL. */
void report_unused_constants(const Design *design, const Document *document, Problems *problems,
                             Problems *warnings);

#endif
