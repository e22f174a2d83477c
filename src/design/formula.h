/* Formulas, worked out by muparser and rounded so that every machine gets the same numbers. */
#ifndef RAMPLAB_DESIGN_FORMULA_H
#define RAMPLAB_DESIGN_FORMULA_H

#include "base/buffer.h"
#include "engine/formulas.h"

enum { MOST_FORMULA_NAMES = MOST_CONSTANTS + 3 };

/* The names that a formula may use. A zeroed one has none. */
typedef struct {
    const char *names[MOST_FORMULA_NAMES + 1];
    double values[MOST_FORMULA_NAMES];
    bool used[MOST_FORMULA_NAMES];
    int count;
    bool first_edition; /* for recordings: logic, rounding and faults are as muparser has them */
} FormulaScope;

/* Gives the place of the value. `name` must outlive the scope, and yields to an earlier twin. */
double *formula_scope_add(FormulaScope *scope, const char *name, double value);

typedef struct Formula Formula;

/* NULL after adding the place of the fault, its cause and a way out to `why`. */
Formula *formula_new(const char *text, FormulaScope *scope, Buffer *why);

/* With the scope's values as they are now. It has ten digits at most, and is NaN if any step had no
 * value. */
double formula_value(Formula *formula);
void formula_free(Formula *formula);

#endif
