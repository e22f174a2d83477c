/* Allocation that ends the program when memory runs out, so that callers need no check. */
#ifndef RAMPLAB_BASE_MEMORY_H
#define RAMPLAB_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed memory. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Keeps what fits, and returns the new address. What it adds is not zeroed. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `needed` items in a growing array, and returns its new address. */
void *memory_reserve(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));

/* Puts a value at the end of such an array. The value must not read `count`. */
#define APPEND(items, count, capacity, ...)                                                        \
    do {                                                                                           \
        (items) = memory_reserve(items, &(capacity), (count) + 1, sizeof *(items));                \
        (items)[(count)++] = __VA_ARGS__;                                                          \
    } while (0)

void *memory_copy(const void *original, size_t size) __attribute__((returns_nonnull));
char *memory_string(const char *text) __attribute__((returns_nonnull));
char *memory_substring(const char *text, size_t length) __attribute__((returns_nonnull));

#endif
