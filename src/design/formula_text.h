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

typedef struct {
    int typed_at;   /* in bytes */
    int respelt_at; /* likewise */
} FormulaToken;

typedef struct {
    Buffer text;
    FormulaToken tokens[OPTION_TEXT_SIZE];
    int token_count;
} Respelt;

/* `typed` must be shorter than OPTION_TEXT_SIZE. The caller frees `respelt->text` either way. */
bool formula_respell(const char *typed, FormulaScope *scope, Respelt *respelt, Buffer *why);

/* Starts a message with the place in the formula that is `at` bytes in. */
void formula_describe_place(const char *typed, int at, Buffer *why);

/* The length of the name that `text` starts with, or 0. */
int formula_name_length(const char *text);

#endif
