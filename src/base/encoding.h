/* Between the bytes of a user's file and UTF-8 text. */
#ifndef RAMPLAB_BASE_ENCODING_H
#define RAMPLAB_BASE_ENCODING_H

#include "base/buffer.h"
#include "base/problems.h"

typedef struct {
    enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } form;
    bool has_bom;
} Encoding;

/* As the first four bytes of a file show it. */
Encoding encoding_of(const Buffer *bytes);

/*
 * Returns a new string, or NULL with an error at the line of a control code or of broken UTF-16.
 * Stray bytes, such as an accent in Windows-1252, pass through: a caller checks the parts that it
 * takes as text with text_is_valid.
 */
char *encoding_decode(const Buffer *bytes, const char *source, Encoding *encoding,
                      Problems *problems);

void encoding_encode(const char *text, Encoding encoding, Buffer *bytes);

/* The length of the LF, CRLF or CR at `text`; 0 for anything else. */
int line_end_length(const char *text);

#endif
