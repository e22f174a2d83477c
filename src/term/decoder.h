/*
 * Turns the terminal's bytes into events. This is not left to getch, which blocks on a lone Esc,
 * lets the tail of a sequence that the network split act as keys, and redraws as it reads.
 *
 * Only timing tells typed bytes from a sequence. What comes after a silence is typed, unless it is
 * plainly the tail of the sequence that was left unfinished.
 */
#ifndef RAMPLAB_TERM_DECODER_H
#define RAMPLAB_TERM_DECODER_H

#include "term/keyboard.h"

/* sequence.c: what a whole control sequence from the terminal means. */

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

/* decoder.c */
/* A zeroed Decoder is one at rest. */
typedef struct {
    enum {
        AT_REST,
        IN_UTF8,
        IN_ESCAPE,
        AFTER_ESCAPE, /* which has been given as a key */
        IN_SEQUENCE,
        IN_STRING, /* a reply such as "Esc ] 11;rgb:0/0/0 Esc \" */
        IN_STRING_ESCAPE,
    } state;
    char held[256]; /* the bytes since the Esc, or those of a character */
    int held_count;
    char late[48]; /* the bytes since a silence, until they prove to be keys or a tail */
    double since;  /* when the last byte came */
    double pasted; /* when a paste last brought text */
    Reported reported;
} Decoder;

void decoder_feed(Decoder *decoder, unsigned char byte, double now, EventQueue *queue);

/* Bytes that are held count as keys once nothing has followed by this time. Infinite for none. */
double decoder_deadline(const Decoder *decoder);
void decoder_expire(Decoder *decoder, double now, EventQueue *queue);

#endif
