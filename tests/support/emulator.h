/* The terminal of a Session: libvterm, with the screen as text. */
#ifndef RAMPLAB_TESTS_EMULATOR_H
#define RAMPLAB_TESTS_EMULATOR_H

#include "support/session.h"

typedef struct Emulator Emulator;

Emulator *emulator_new(TerminalKind kind);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int width, int height);

/* Returns the bytes used. Half a character is left, since libvterm can garble a split one. */
size_t emulator_feed(Emulator *emulator, const char *bytes, size_t size);
void emulator_click(Emulator *emulator, int x, int y);

/* The bytes for this key. They last until the next call. */
const char *emulator_key(Emulator *emulator, const char *key, KeyAction action);

/* What the terminal has to say to the program. It lasts until the next feed or click. */
const char *emulator_take_replies(Emulator *emulator);

const char *emulator_text(Emulator *emulator);
SessionCell emulator_cell(const Emulator *emulator, int x, int y);
void emulator_cursor(const Emulator *emulator, int *x, int *y);
SessionModes emulator_modes(const Emulator *emulator);

#endif
