/* The card after a game. It stands beside the field, so that the last frame stays in sight. */
#ifndef RAMPLAB_UI_GAME_RESULT_H
#define RAMPLAB_UI_GAME_RESULT_H

#include "lab/forecast.h"
#include "ui/core/pane.h"
#include "ui/game/play.h"

int result_card_rows(const Play *play);
void draw_result_card(const Ui *ui, Area box, const Play *play, const Forecast *forecast);

#endif
