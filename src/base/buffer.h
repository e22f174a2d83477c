/* A growing string of bytes. A zeroed Buffer is an empty one. */
#ifndef RAMPLAB_BASE_BUFFER_H
#define RAMPLAB_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes; /* ends in a NUL, or is NULL while nothing has been added */
    int length;
    int capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_glyph(Buffer *buffer, uint32_t glyph);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Adds `text` with every control code replaced, so that it is safe to show. */
void buffer_add_printable(Buffer *buffer, const char *text);

/* Adds `word` so that a shell takes it as it is: in quotes, if it needs them. */
void buffer_add_shell_word(Buffer *buffer, const char *word);

/* A text as bytes that are only read, and need no freeing. */
#define BUFFER_OF(text) (&(const Buffer){(char *)(text), .length = (int)strlen(text)})

const char *buffer_text(const Buffer *buffer);
bool buffer_equals(const Buffer *a, const Buffer *b);

/* Hands the text to the caller, who frees it, and leaves the buffer empty. */
char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* A new string that the caller frees. */
char *format_new(const char *format, ...) __attribute__((format(printf, 1, 2)));

/*
 * splice.c: the difference between two texts, as one run of bytes that takes the place of another.
 */
typedef struct {
    size_t start;
    size_t removed;
    char *added; /* whole glyphs; the caller frees it */
} Splice;

Splice splice_between(const char *before, const char *after);

/* A new string. */
char *splice_apply(Splice splice, const char *before);

/*
 * checksum.c: a checksum within a text, by which ramplab knows a file of its own that nobody has
 * edited.
 */
#define CHECKSUM_WORDS "ramplab checksum "

/* It must come before any text of the user's. */
#define CHECKSUM_BLANK CHECKSUM_WORDS "0000000000000000"

/* Call it once the text is whole. */
void checksum_fill_in(Buffer *text);
bool checksum_holds(const Buffer *text);

#endif
