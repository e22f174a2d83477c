/* Hints that follow the keymap. They are written as draw_hints takes them, with {name} for a key.
 */
#ifndef RAMPLAB_UI_KEYS_HINTS_H
#define RAMPLAB_UI_KEYS_HINTS_H

#include "ui/core/pane.h"
#include "ui/keys/keymap.h"

typedef struct {
    char text[320];
} Hints;

/* The first key of the binding with this name. Of several, one that works now is preferred. */
KeyName ui_key_name(const Ui *ui, const char *name);

/* Whether a binding with this name works now. */
bool ui_has_key(const Ui *ui, const char *name);

/* Puts the player's key in the place of each {name}. */
Hints ui_hints(const Ui *ui, const char *text);

/* The same for a sentence, in which keys get no brackets. */
#define UI_TEXT(ui, words) (ui_hints(ui, words).text)

/* The pane whose keys stand for the screen; NULL if there is none. */
const Pane *ui_leading_pane(const Ui *ui);

/* Such as "[-] [+]", for a row and those after it that share its help. */
Hints ui_row_keys(const Ui *ui, const KeyRow *row);

/* The leading pane's hints, drawn to fit the row. */
void draw_hint_line(const Ui *ui, Area row);

#endif
