/* Formulas, worked out by muparser and rounded so that every machine gets the same numbers. */
#ifndef RAMPLAB_DESIGN_FORMULA_H
#define RAMPLAB_DESIGN_FORMULA_H

#include "base/buffer.h"
#include "engine/design.h"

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

/*
 * formula_text.c: a formula as people type it, respelt for muparser. This settles the names, so
 * muparser's other functions (its random one, say) are out of reach, and refuses what it would
 * silently misread.
 */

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
