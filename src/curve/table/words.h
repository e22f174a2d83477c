/* What the words in a table's headings and margins usually mean. */
#ifndef RAMPLAB_CURVE_TABLE_WORDS_H
#define RAMPLAB_CURVE_TABLE_WORDS_H

#include <stdbool.h>

/* A column's role is the first kind before WORD_OTHER that its heading is. */
typedef enum {
    WORD_LEVEL,
    WORD_XP,
    WORD_MINUTES,
    WORD_STAGE, /* may stand for the level, but may also be a y */
    WORD_ID,
    WORD_OTHER,
    WORD_TOTAL,
    WORD_TYPE,
    WORD_SCALE,   /* a unit that multiplies, as in 1.6K */
    WORD_FAILURE, /* of a formula */
    WORD_NO_VALUE,
} Word;

bool word_is(const char *text, Word kind);

#endif
