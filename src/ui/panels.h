/* The panels beside the field: difficulty, population, level over time, and why. */
#ifndef RAMPLAB_UI_PANELS_H
#define RAMPLAB_UI_PANELS_H

#include "ui/play.h"

void draw_panels(Area area, const Play *play, const Scene *scene);

#endif
