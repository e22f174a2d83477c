/* The keys and the mouse in a game's tab. */
#ifndef RAMPLAB_UI_GAME_KEYS_H
#define RAMPLAB_UI_GAME_KEYS_H

#include "term/input.h"
#include "ui/tab.h"

/* `lag` is how long the player's actions take to arrive, in seconds. */
void game_key(Tab *tab, uint32_t key, double lag, double now);
void game_mouse(Tab *tab, const Event *event, Area field, double lag, double now);

/* For keys that lie next to play keys: in a person's running game, the first press only pauses. */
bool game_confirms(Tab *tab, uint32_t key, double now);

#endif
