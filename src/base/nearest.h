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

/* Part of a message, returned by value so that it can be an argument. */
typedef struct {
    char text[4096];
} Advice;

/* "did you mean "NAME"? ", or nothing if even the best name is nothing like what was typed. */
Advice nearest_suggestion(const Nearest *nearest);

/* The suggestion, then "use a, b or c". Here and below, `names` ends in NULL. */
Advice nearest_advice(const char *typed, const char *const *names);

/* "a, b or c" */
Advice names_as_choices(const char *const *names);
int names_count(const char *const *names);

/* The index of `name` in `names`, in any letter case, or -1. */
int name_index(const char *name, const char *const *names);

#endif
