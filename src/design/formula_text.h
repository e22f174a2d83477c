/*
 * A formula as people type it, respelt for muparser. This settles the names, so muparser's other
 * functions (its random one, say) are out of reach, and refuses what it would silently misread.
 */
#ifndef RAMPLAB_DESIGN_FORMULA_TEXT_H
#define RAMPLAB_DESIGN_FORMULA_TEXT_H

#include "base/buffer.h"
#include "design/formula.h"

/* The scope's name number 3 is spelt "v3". */
#define FORMULA_VARIABLE "v%d"

/*
 * `typed` must be shorter than OPTION_TEXT_SIZE. The caller frees `respelt` either way.
 * `unfolded` keeps muparser from working out parts such as 1 / 0 ahead of time.
 */
bool formula_respell(const char *typed, FormulaScope *scope, bool unfolded, Buffer *respelt,
                     Buffer *why);

/* The length of the name that `text` starts with, or 0. */
int formula_name_length(const char *text);

#endif
