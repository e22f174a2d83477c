/* For terminals and pipes that take only ASCII. */
#ifndef RAMPLAB_CANVAS_ASCII_H
#define RAMPLAB_CANVAS_ASCII_H

#include <stdint.h>

/* The nearest printable ASCII character. */
char ascii_glyph(uint32_t glyph);

#endif
