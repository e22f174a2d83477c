#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_die(void *memory)
{
    if (!memory) {
        fputs("ramplab: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_die(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return or_die(realloc(items, count * size));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return memory_resize(items, (size_t)*capacity, size);
}

void *memory_copy(const void *original, size_t size)
{
    void *copy = memory_new(size, 1);
    return size ? memcpy(copy, original, size) : copy;
}

char *memory_string(const char *text)
{
    return memory_substring(text, strlen(text));
}

char *memory_substring(const char *text, size_t length)
{
    return memcpy(memory_new(length + 1, 1), text, length);
}
