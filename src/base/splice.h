/* The difference between two texts, as one run of bytes that takes the place of another. */
#ifndef RAMPLAB_BASE_SPLICE_H
#define RAMPLAB_BASE_SPLICE_H

#include <stddef.h>

typedef struct {
    size_t start;
    size_t removed;
    char *added; /* whole glyphs; the caller frees it */
} Splice;

Splice splice_between(const char *before, const char *after);

/* A new string. */
char *splice_apply(Splice splice, const char *before);

#endif
