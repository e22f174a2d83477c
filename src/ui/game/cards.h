/* What lies over the field before a game, and in a pause. */
#ifndef RAMPLAB_UI_GAME_CARDS_H
#define RAMPLAB_UI_GAME_CARDS_H

#include "ui/core/pane.h"
#include "ui/game/play.h"

/* `box` is the game's whole box. `hides_field` is for a pause that must not show the field. */
void draw_play_card(const Ui *ui, Area box, const Play *play, bool hides_field);

/* Two lines of hints on the controls that this terminal has. */
const char *const *mode_instructions(const Ui *ui, const Mode *mode);

#endif
