/* Numbers as people type and read them, the same in every locale. */
#ifndef RAMPLAB_BASE_NUMBER_H
#define RAMPLAB_BASE_NUMBER_H

#include <stdbool.h>

typedef enum {
    NUMBER_OK,
    NUMBER_INVALID,
    NUMBER_AMBIGUOUS, /* "1,000": the value is set as if the comma were a decimal one */
} NumberStatus;

/* Takes a finite decimal number with "." or "," before its fraction, and nothing else. */
NumberStatus number_parse(const char *text, double *value);

/* Reads numbers split by colons, as in "1:2:0.5". */
bool parse_numbers(const char *text, double *numbers, int count);

/* Returned by value, so that `number_exact(x).text` can be an argument with no buffer in sight. */
typedef struct {
    char text[40];
} Digits;

/* Ten significant digits, as in CSV and JSON. */
Digits number_exact(double value);

/* At most `decimals` decimals, with no trailing zeros. */
Digits number_short(double value, int decimals);

/* The same, but NaN is a figure that `cap` hides, and is shown as more than that. */
Digits number_or_more(double value, int decimals, double cap);

/* `value` rounded to `digits` significant ones. */
double number_rounded(double value, int digits);

/* The roundest number (1, 2 or 5 times a power of ten) that is at least `value`. */
double number_round_step(double value);

#endif
