/*
 * Turns the terminal's bytes into events. This is not left to getch, which blocks on a lone Esc,
 * lets the tail of a sequence that the network split act as keys, and redraws as it reads.
 *
 * Only timing tells typed bytes from a sequence. What comes after a silence is typed, unless it is
 * plainly the tail of the sequence that was left unfinished.
 */
#ifndef RAMPLAB_TERM_DECODER_H
#define RAMPLAB_TERM_DECODER_H

#include "term/input.h"

/* keyboard.c: keys as the kitty keyboard protocol reports them: presses, repeats and releases. */
enum { MOST_KEYS_DOWN = 16, MOST_TEXT_GLYPHS = 32 };

/* The numbers of "CSI code:shifted:base ; modifiers:type ; text u". One left out is 0. */
typedef struct {
    uint32_t code; /* or the key that a sequence with another final byte names */
    uint32_t shifted;
    uint32_t base;
    uint32_t modifiers;
    uint32_t type;
    uint32_t text[MOST_TEXT_GLYPHS];
} KeyReport;

typedef struct {
    uint32_t place; /* the same at press and release, whatever the modifiers and the layout */
    Event press;
} KeyDown;

/* A zeroed Keyboard is one that reports no releases. */
typedef struct {
    bool reports_releases;
    KeyDown down[MOST_KEYS_DOWN];
    int down_count;
} Keyboard;

void keyboard_report(Keyboard *keyboard, const KeyReport *report, EventQueue *queue);
void keyboard_release_all(Keyboard *keyboard, EventQueue *queue);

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
    struct {
        uint32_t serial; /* 0 once it has been dealt with */
        int width;
        int height;
    } window; /* from a browser, or from a host that has a new terminal for the program */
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
