/* A picture of a ramp: how hard a game is from its start on, as a row of heights. */
#ifndef RAMPLAB_UI_LIBRARY_PICTURE_H
#define RAMPLAB_UI_LIBRARY_PICTURE_H

#include "canvas/chart.h"
#include "design/resolved.h"
#include "engine/timeline.h"

enum { PICTURE_POINTS = 120 };

typedef struct {
    double heights[PICTURE_POINTS]; /* 0 at the easiest level, and 1 at the hardest */
    TickLabel bottom;               /* what those two stand for */
    TickLabel top;
    TickLabel end; /* of the x axis, such as "score 40" */
    const char *caption;
    Sentence facts; /* such as "4 levels, table by score" */
} Picture;

/* These return a new picture, which the caller frees. The second moves the timeline. */
Picture *picture_of_design(const Resolved *resolved);
Picture *picture_of_game(Timeline *timeline);

void picture_draw(const Picture *picture, Area area);
void picture_draw_small(const Picture *picture, Area row);

#endif
