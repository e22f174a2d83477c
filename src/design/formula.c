#include "design/formula.h"

#include <fenv.h>
#include <muParserDLL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "curve/sigmoid.h"

struct Formula {
    muParserHandle_t parser;
    int faults; /* the floating-point exceptions that leave it with no value */
};

/* They are raised even where min or a comparison hides the result. An overflow is merely large. */
enum { NO_VALUE = FE_INVALID | FE_DIVBYZERO };

/* The power of ten that makes a whole number of a value's first 13 digits, or of 15 decimals. */
static double scale_of(double value)
{
    static const double scales[] = {1e15, 1e14, 1e13, 1e12, 1e11, 1e10, 1e9, 1e8,
                                    1e7,  1e6,  1e5,  1e4,  1e3,  1e2,  1e1, 1};
    const double *scale = scales;
    while (*scale > 1 && fabs(value) * *scale >= 1e13)
        scale++;
    return *scale;
}

/* exp, sin and ^ differ between machines in the last bits, and those must decide nothing. */
static double settled(double value)
{
    double scale = scale_of(value);
    return round(value * scale) / scale;
}

/*
 * To the ten digits that a fingerprint holds. It takes two steps, as a value such as
 * 1.05 ^ 5 = 1.2762815625 is a tie at ten digits, which its last bit would break.
 */
static double rounded(double value)
{
    double scale = scale_of(value);
    double digits = round(round(value * scale) / 1000);
    return digits == 0 ? 0 : digits * 1000 / scale;
}

/* 0 where the two differ only by noise, or by the rounding of a constant to its ten digits. */
static double difference(double a, double b)
{
    bool whole = a == floor(a) && b == floor(b);
    double noise = whole ? 0 : a == 0 || b == 0 ? 1e-11 : 1e-9 * fmin(fabs(a), fabs(b));
    return a == b || fabs(a - b) <= noise ? 0 : a - b;
}

/* Three times a constant of 1 / 3 is 0.9999999999, and its floor must be 1. */
static double without_noise(double unused, double value)
{
    (void)unused;
    double half = rint(2 * value) / 2;
    return fabs(value - half) < 1e-6 && difference(value, half) == 0 ? half : value;
}

static double same(double value)
{
    return value;
}

static double settled_floor(double value)
{
    return floor(settled(value));
}

static double settled_ceil(double value)
{
    return ceil(settled(value));
}

static double settled_round(double value)
{
    return round(settled(value));
}

/* Its sign is the divisor's, so that a cycle carries on below zero. */
static double modulo(double value, double divisor)
{
    double turns = settled(value / divisor);
    return turns == floor(turns) && isfinite(turns) ? 0 : value - divisor * floor(turns);
}

/* 0.3 - 0.1 * 3 is a little below 0, and must have a root. */
static double power(double base, double exponent)
{
    return pow(base < 0 && exponent != floor(exponent) ? difference(base, 0) : base, exponent);
}

static double root(double value)
{
    return sqrt(value < 0 ? difference(value, 0) : value);
}

static double sigmoid(double x, double limit, double steepness, double midpoint)
{
    return sigmoid_at((Sigmoid){limit, steepness, midpoint}, x);
}

double *formula_scope_add(FormulaScope *scope, const char *name, double value)
{
    scope->names[scope->count] = name;
    scope->values[scope->count] = value;
    return &scope->values[scope->count++];
}

static muParserHandle_t new_parser(FormulaScope *scope)
{
    muParserHandle_t parser = mupCreate(muBASETYPE_FLOAT);
    mupDefineFun1(parser, "floor", settled_floor, true);
    mupDefineFun1(parser, "ceil", settled_ceil, true);
    mupDefineFun1(parser, "round", settled_round, true);
    mupDefineFun2(parser, "mod", modulo, true);
    mupDefineFun4(parser, "sigmoid", sigmoid, true);
    mupDefineOprt(parser, "#", without_noise, 1, muOPRT_ASCT_LEFT, true);
    mupDefineOprt(parser, "$", power, 7, muOPRT_ASCT_RIGHT, true); /* binds as ^ does */
    if (!scope->first_edition)
        mupDefineFun1(parser, "sqrt", root, true);
    mupDefineFun1(parser, "same", same, false);
    mupDefineOprt(parser, "~", difference, 1, muOPRT_ASCT_LEFT, true);
    for (int i = 0; i < scope->count; i++) {
        char name[16];
        TEXT_SET(name, FORMULA_VARIABLE, i);
        mupDefineVar(parser, name, &scope->values[i]);
    }
    return parser;
}

static Formula *parse(const char *text, FormulaScope *scope, bool unfolded, Buffer *why)
{
    Buffer respelt = {0};
    Formula *formula = NULL;
    if (formula_respell(text, scope, unfolded, &respelt, why)) {
        formula = memory_new(1, sizeof *formula);
        *formula = (Formula){new_parser(scope), scope->first_edition ? 0 : NO_VALUE};
        mupSetExpr(formula->parser, buffer_text(&respelt));
        feclearexcept(NO_VALUE);
        mupEval(formula->parser); /* the first one parses */
        if (mupError(formula->parser)) {
            buffer_add(why, "this cannot be read; look for a number that is too large, or too "
                            "many signs in a row");
            formula_free(formula);
            formula = NULL;
        }
    }
    buffer_free(&respelt);
    return formula;
}

Formula *formula_new(const char *text, FormulaScope *scope, Buffer *why)
{
    if (strlen(text) >= OPTION_TEXT_SIZE) {
        buffer_printf(why, "this is too long; a formula can have up to %d bytes",
                      OPTION_TEXT_SIZE - 1);
        return NULL;
    }
    Formula *formula = parse(text, scope, false, why);
    if (!formula || !fetestexcept(formula->faults))
        return formula;
    /* The fault may lie in a part that was worked out ahead, and would not show again. */
    formula_free(formula);
    return parse(text, scope, true, why);
}

double formula_value(Formula *formula)
{
    double value = mupEval(formula->parser);
    /* A fault may come from other code, as clearing them each time is slow. */
    if (fetestexcept(formula->faults)) {
        feclearexcept(NO_VALUE);
        value = mupEval(formula->parser);
        value = fetestexcept(formula->faults) ? NAN : value;
    }
    return mupError(formula->parser) ? NAN : rounded(value);
}

void formula_free(Formula *formula)
{
    if (formula)
        mupRelease(formula->parser);
    free(formula);
}
