/* What a whole control sequence from the terminal means. */
#ifndef RAMPLAB_TERM_SEQUENCE_H
#define RAMPLAB_TERM_SEQUENCE_H

#include "term/keyboard.h"

/* What sequences have told of the terminal so far. Zeroed, nothing. */
typedef struct {
    Keyboard keyboard;
    int replies; /* to status requests, until the link is told of them */
    bool pasting;
    bool synchronises; /* it can hold a frame back until the frame is whole */
    bool has_keyboard_protocol;
    bool is_mosh;
    int cursor_column; /* from 1, in the last report of the cursor on the second row */
} Reported;

/* `body` is what lies between the Esc and the final byte, such as "[1;5" or "O". */
bool sequence_admits(const char *body, unsigned char byte);
bool sequence_ends_at(const char *body, unsigned char byte);
void sequence_interpret(const char *body, char final, Reported *reported, EventQueue *queue);

/* Whether the bytes after an Esc start with a whole sequence of a kind that terminals send. */
bool sequence_is_known(const char *bytes);

#endif
