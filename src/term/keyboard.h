/* Keys as the kitty keyboard protocol reports them: presses, repeats and releases. */
#ifndef RAMPLAB_TERM_KEYBOARD_H
#define RAMPLAB_TERM_KEYBOARD_H

#include "term/input.h"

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

#endif
