/* Finds the name that a misspelling most likely meant. */
#ifndef RAMPLAB_BASE_NEAREST_H
#define RAMPLAB_BASE_NEAREST_H

#include "base/buffer.h"

typedef struct {
    const char *typed;
    const char *best; /* NULL until a name has been offered */
    int distance;
} Nearest;

/* `name` must outlive `nearest`. */
void nearest_offer(Nearest *nearest, const char *name);
void nearest_offer_all(Nearest *nearest, const char *const *names);

/* Adds "did you mean "NAME"? ", unless even the best name is nothing like what was typed. */
void nearest_suggest(const Nearest *nearest, Buffer *message);

/* Adds the suggestion, then "use a, b or c". `names` ends in NULL. */
void nearest_explain(const char *typed, const char *const *names, Buffer *message);

/* The index of `name` in `names`, in any letter case, or -1. */
int name_index(const char *name, const char *const *names);

#endif
