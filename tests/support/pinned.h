/* Falling stars as release 1.0.0 had it, for tests that must not move when the design is tuned. */
#ifndef RAMPLAB_TESTS_PINNED_H
#define RAMPLAB_TESTS_PINNED_H

#include <stdlib.h>

#include "base/text.h"

/* It lasts as long as the program, and is for one that stays in the build folder. */
static inline const char *pinned_stars(void)
{
    static char path[4096];
    const char *root = getenv("srcdir");
    TEXT_SET(path, "%s/tests/released/1.0.0/designs/stars.ini", root ? root : "..");
    return path;
}

#endif
