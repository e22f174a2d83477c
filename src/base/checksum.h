/* A checksum within a text, by which ramplab knows a file of its own that nobody has edited. */
#ifndef RAMPLAB_BASE_CHECKSUM_H
#define RAMPLAB_BASE_CHECKSUM_H

#include "base/buffer.h"

#define CHECKSUM_WORDS "ramplab checksum "

/* It must come before any text of the user's. */
#define CHECKSUM_BLANK CHECKSUM_WORDS "0000000000000000"

/* Call it once the text is whole. */
void checksum_fill_in(Buffer *text);
bool checksum_holds(const Buffer *text);

#endif
