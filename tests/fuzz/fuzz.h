/* What the libFuzzer targets share. */
#ifndef RAMPLAB_TESTS_FUZZ_H
#define RAMPLAB_TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/problems.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "Broken promise: %s\n", promise);
    abort();
}

static inline Buffer begin_input(const uint8_t *data, size_t size)
{
    Buffer input = {0};
    buffer_add_bytes(&input, (const char *)data, size);
    return input;
}

static inline void require_printable(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        for (const char *cursor = problems->items[i].text; *cursor;) {
            uint32_t glyph = text_next(&cursor);
            require(glyph == text_printable(glyph), "a message is safe to show");
        }
    }
}

#endif
