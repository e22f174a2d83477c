/*
 * Turns the terminal's bytes into keys. This is not left to getch, which blocks on a lone Esc,
 * lets the tail of a sequence that the network split act as keys, and redraws as it reads.
 */
#ifndef RAMPLAB_TERM_INPUT_H
#define RAMPLAB_TERM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is a code point, or one of these. */
enum {
    KEY_CONTROL_C = 3,
    KEY_CONTROL_L = 12,
    KEY_CONTROL_U = 21,
    KEY_CONTROL_Z = 26,
    KEY_TAB = '\t',
    KEY_RETURN = '\r',
    KEY_ESCAPE = 27,
    BACKSPACE_KEY = 127,
    ARROW_LEFT = 0x200000,
    ARROW_RIGHT,
    ARROW_UP,
    ARROW_DOWN,
    PAGE_UP,
    PAGE_DOWN,
    LINE_START,
    LINE_END,
    BACK_TAB,
    DELETE_KEY,
};

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_POINTER,
    EVENT_WHEEL, /* `key` is ARROW_UP or ARROW_DOWN */
    EVENT_REPLY, /* to a status request; the terminal layer keeps these to itself */
    EVENT_REDRAW,
    EVENT_AWAY, /* the player cannot have been in control: a suspension, a paste, a flood of keys */
    EVENT_FOCUS_LOST,
    EVENT_END, /* a hang-up or a signal */
} EventKind;

/* A terminal that does not report releases gives only KEY_TYPED. */
typedef enum { KEY_TYPED, KEY_PRESSED, KEY_REPEATED, KEY_RELEASED } KeyMotion;

typedef struct {
    EventKind kind;
    uint32_t key;
    int x;
    int y;
    bool pasted; /* fit to be text in a prompt, and never a command */
    KeyMotion motion;
    uint32_t base_key; /* the unshifted key in that place on a US keyboard; 0 if unknown */
} Event;

/* A zeroed Decoder is one at rest. */
typedef struct {
    enum {
        AT_REST,
        IN_ESCAPE,
        MAYBE_SEQUENCE,
        AFTER_ESCAPE,
        IN_SEQUENCE,
        IN_OLD_MOUSE,
        IN_UTF8
    } state;
    char held[32];
    int held_count;
    double since;
    bool pasting;
} Decoder;

Event decoder_feed(Decoder *decoder, unsigned char byte, double now);

/* An Esc counts as a key once nothing has followed it by this time. Infinite if none waits. */
double decoder_deadline(const Decoder *decoder);
Event decoder_expire(Decoder *decoder, double now);

#endif
