/* Fine drawing with braille: two dots across and four down in each cell, which makes them square.
 */
#ifndef RAMPLAB_CANVAS_DOTS_H
#define RAMPLAB_CANVAS_DOTS_H

#include "canvas/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, BRAILLE_BLANK = 0x2800 };

/* Coordinates are in dots. A cell has one style, the last one drawn. */
void draw_dot(Area area, double x, double y, Style style);
void draw_dot_line(Area area, double x0, double y0, double x1, double y1, Style style);

/* Draws a dot every `spacing` dots along the circle. */
void draw_dot_circle(Area area, double x, double y, double radius, double spacing, Style style);

#endif
