/* The box that a game is played in: its score line, its border, and the mode's own drawing. */
#ifndef RAMPLAB_UI_GAME_FIELD_H
#define RAMPLAB_UI_GAME_FIELD_H

#include "base/number.h"
#include "ui/game/play.h"

/* The part of the box that the mode draws in. */
Area field_area(Area box, const Design *design);

/* `player` is a name to show, or NULL. */
void draw_field(Area box, const Play *play, const Scene *scene, const char *player);

Digits score_text(double score);
Ink ending_ink(const Game *game);

#endif
