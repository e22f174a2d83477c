/* What lies over the field while a game is not running. */
#ifndef RAMPLAB_UI_GAME_CARDS_H
#define RAMPLAB_UI_GAME_CARDS_H

#include "base/number.h"
#include "ui/game/play.h"

void draw_play_card(Area field, const Play *play, const Design *design, double now);

Digits score_text(double score);

#endif
