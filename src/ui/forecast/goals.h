/* A brief's goals on screen, which are judged again after each change. */
#ifndef RAMPLAB_UI_FORECAST_GOALS_H
#define RAMPLAB_UI_FORECAST_GOALS_H

#include "canvas/canvas.h"
#include "lab/brief.h"

/* Returns the rows that all of them need, so an area with no rows only measures them. */
int draw_goals(Area area, const Brief *brief, const Design *design, const Judgement *judgement);

#endif
