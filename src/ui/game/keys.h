/* The keys and the mouse in a game. */
#ifndef RAMPLAB_UI_GAME_KEYS_H
#define RAMPLAB_UI_GAME_KEYS_H

#include "ui/core/pane.h"

extern const Binding game_bindings[];

/* Each mode's controls, in a group with the mode's name. */
void add_mode_keys(Keymap *keymap, const PaneKind *kind);
const KeyGroup *mode_key_group(const Pane *pane);
bool game_has_key(const Pane *pane, const Binding *binding);

/* Keys that were down before the game ran steer it from its first frame. */
void game_take_held_keys(Pane *pane);
bool game_take_mouse(Pane *pane, const Event *event);

#endif
