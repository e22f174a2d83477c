/* The panels beside the field: difficulty, population, level over time, and why. */
#ifndef RAMPLAB_UI_GAME_PANELS_H
#define RAMPLAB_UI_GAME_PANELS_H

#include "ui/game/play.h"

/* Where a caption does the explaining, a short window gives the Why panel's rows to the chart. */
void draw_panels(Area area, const Play *play, const Scene *scene, bool captioned);

#endif
