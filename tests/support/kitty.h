/* The kitty keyboard protocol from the terminal's side, as kitty 0.26 speaks it. */
#ifndef RAMPLAB_TESTS_KITTY_H
#define RAMPLAB_TESTS_KITTY_H

#include "support/session.h"

enum { KITTY_STACK_DEPTH = 8, KITTY_REPORT_SIZE = 48 };

/* The main screen has one and the alternate screen another. A zeroed one is empty. */
typedef struct {
    int flags[KITTY_STACK_DEPTH + 1];
    int depth;
} KittyStack;

/* `sequence` is what follows "Esc [". The answer, if there is one, goes to `report`. */
void kitty_obey(KittyStack *stack, const char *sequence, char report[KITTY_REPORT_SIZE]);

/* `key` is the bytes that a plain terminal sends for that key, on a US keyboard. */
void kitty_encode(const KittyStack *stack, const char *key, KeyAction action,
                  char report[KITTY_REPORT_SIZE]);

#endif
