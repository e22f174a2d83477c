/*
 * A design's line is what makes it as hard as it is: the values that differ from their defaults,
 * without names, titles, bots or the keys of other rules. Formulas count as the table that they
 * make. Scores are filed under the line's hash, the fingerprint, so its spelling must never change.
 */
#ifndef RAMPLAB_DESIGN_FINGERPRINT_H
#define RAMPLAB_DESIGN_FINGERPRINT_H

#include "base/number.h"
#include "engine/design.h"

enum { FINGERPRINT_DIGITS = 16, SHORT_FINGERPRINT_DIGITS = 6 };

/* The caller frees it. */
char *design_to_line(const Design *design);

/* NULL if the line is not a sound design. */
Design *design_from_line(const char *line);

uint64_t design_fingerprint(const Design *design);

/* The first `digits` of it, in hex. */
Digits fingerprint_text(uint64_t fingerprint, int digits);

#endif
