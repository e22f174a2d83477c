/* Boxes, bars and other small pictures. */
#ifndef RAMPLAB_CANVAS_WIDGETS_H
#define RAMPLAB_CANVAS_WIDGETS_H

#include "canvas/canvas.h"

/* These two return the inside. A heavy box stands out even without colour. */
Area draw_box(Area area, Style style, const char *title);
Area draw_heavy_box(Area area, Style style, const char *title);

/* A cleared box in the middle of `area`, with an inside of this size and a margin round it. */
Area draw_card(Area area, int width, int height, Style style, const char *title);

/* Fills `share` of a row of `width` cells. */
void draw_bar(Area area, int x, int y, int width, Style style, double share);

/* A block that fills `share` of a cell from below. */
uint32_t block_glyph(double share);

/* The same from the left. */
uint32_t side_block_glyph(double share);

/* A line of whole steps, one value a column, between `low` at the bottom and `high` at the top. */
void draw_steps(Area area, Style style, const double *values, int count, double low, double high);
int step_row(Area area, double value, double low, double high);

/* Digits three rows high, centred. Other characters leave a gap. */
void draw_big_number(Area area, int y, Style style, const char *digits);

/* A solid block that leaves no trace as it moves left. */
void draw_moving_block(Area area, Ink ink);

#endif
