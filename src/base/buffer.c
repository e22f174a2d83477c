#include "base/buffer.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* Returns where the next `count` bytes go. */
static char *extend(Buffer *buffer, int count)
{
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->length + count + 1, 1);
    char *end = buffer->bytes + buffer->length;
    buffer->length += count;
    end[count] = '\0';
    return end;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count)
{
    memcpy(extend(buffer, (int)count), bytes, count);
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_glyph(Buffer *buffer, uint32_t glyph)
{
    char bytes[4];
    buffer_add_bytes(buffer, bytes, text_encode(glyph, bytes));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int count = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (count > 0)
        vsnprintf(extend(buffer, count), (size_t)count + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_printable(Buffer *buffer, const char *text)
{
    while (*text)
        buffer_add_glyph(buffer, text_printable(text_next(&text)));
}

void buffer_add_shell_word(Buffer *buffer, const char *word)
{
    bool is_plain = *word;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("-_./=:+,", *at);
    buffer_add(buffer, is_plain ? "" : "'");
    for (; *word; word++)
        buffer_add_bytes(buffer, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_add(buffer, is_plain ? "" : "'");
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

bool buffer_equals(const Buffer *a, const Buffer *b)
{
    return a->length == b->length && memcmp(buffer_text(a), buffer_text(b), (size_t)a->length) == 0;
}

char *buffer_take(Buffer *buffer)
{
    char *text = buffer->bytes ? buffer->bytes : memory_string("");
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *format_new(const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return buffer_take(&text);
}
