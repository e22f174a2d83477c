/* What comes from the terminal: keys, the mouse, and news of the terminal itself. */
#ifndef RAMPLAB_TERM_INPUT_H
#define RAMPLAB_TERM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is a code point, or one of these. */
enum {
    KEY_CONTROL_C = 3,
    KEY_CONTROL_L = 12,
    KEY_CONTROL_O = 15,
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
    EVENT_REDRAW,
    EVENT_AWAY, /* the player cannot have been in control: a suspension, a paste, a flood of keys */
    EVENT_FOCUS_LOST,
    EVENT_END, /* a hang-up or a signal */
} EventKind;

/*
 * A terminal that does not report releases gives only KEY_TYPED. One that does may still give it,
 * for text that comes from no one key. A repeat or a release has the key and base_key of its press.
 */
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

/* Room for a whole read of keys, and for what they can set off. */
enum { MOST_BYTES_READ = 4096, MOST_EVENTS = MOST_BYTES_READ + 64 };

typedef struct {
    int count;
    Event events[MOST_EVENTS];
} EventQueue;

static inline void queue_add(EventQueue *queue, Event event)
{
    if (event.kind != EVENT_NONE && queue->count < MOST_EVENTS)
        queue->events[queue->count++] = event;
}

/* Return and Backspace have two spellings each. */
static inline uint32_t key_of_byte(unsigned char byte)
{
    return byte == '\n' ? KEY_RETURN : byte == '\b' ? BACKSPACE_KEY : byte;
}

/* flood.c: keys that nobody can have typed just now: they were pasted, or held up by the link. */

/*
 * Marks the events of one read as pasted if they are such keys, and then adds an EVENT_AWAY.
 * A flood can take several reads, so `until` keeps when the last one ends.
 */
void flood_mark(double *until, EventQueue *queue, double now);

#endif
