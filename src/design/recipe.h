/*
 * A recipe is what makes a design as hard as it is, on one line: the values that differ from
 * their defaults, without names, titles, bots or the keys of other rules. Formulas count as the
 * table that they make. Scores are filed under its hash, the fingerprint, so its spelling must
 * never change.
 */
#ifndef RAMPLAB_DESIGN_RECIPE_H
#define RAMPLAB_DESIGN_RECIPE_H

#include "engine/design.h"

/* The caller frees it. */
char *design_recipe(const Design *design);

/* NULL if the recipe is not a sound design. */
Design *design_from_recipe(const char *recipe);

#endif
