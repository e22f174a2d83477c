/* cmocka, with the headers it needs first, and assertions on doubles.
 * cmocka's own assert_float_equal rounds to float and lets a NaN pass. */
#ifndef RAMPLAB_TESTS_ASSERTIONS_H
#define RAMPLAB_TESTS_ASSERTIONS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "support/main.h"

static inline void check_between(double actual, double low, double high, const char *text,
                                 const char *file, int line)
{
    if (actual >= low && actual <= high) { /* false for NaN */
        return;
    }
    print_error("%s is %.10g, outside %.10g to %.10g\n", text, actual, low, high);
    _fail(file, line);
}

static inline void check_near(double actual, double expected, double tolerance, const char *text,
                              const char *file, int line)
{
    check_between(actual, expected - tolerance, expected + tolerance, text, file, line);
}

static inline void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is missing from:\n%.4000s", part, text);
}

/* -1 if there is none. */
static inline int whole_number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    if (!found)
        return -1;
    char *end;
    long number = strtol(found + strlen(label), &end, 10);
    return end == found + strlen(label) ? -1 : (int)number;
}

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

#define assert_between(actual, low, high)                                                          \
    check_between((actual), (low), (high), #actual, __FILE__, __LINE__)

#endif
