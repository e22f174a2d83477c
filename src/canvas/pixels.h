/* Solid drawing with quarter blocks: two pixels across and two down in each cell. */
#ifndef RAMPLAB_CANVAS_PIXELS_H
#define RAMPLAB_CANVAS_PIXELS_H

#include "canvas/canvas.h"

enum { PIXELS_ACROSS = 2, PIXELS_DOWN = 2, NO_BREAK_SPACE = 0xa0 };

/* Coordinates are in pixels. A cell has one style, the last one drawn. */
void draw_pixel(Area area, int x, int y, Style style);

/* The ellipse that fills this box. */
void draw_pixel_ellipse(Area area, int left, int top, int width, int height, Style style);

#endif
