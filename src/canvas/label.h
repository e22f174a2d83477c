/* Text on a canvas. It is made printable, and cut by display width. */
#ifndef RAMPLAB_CANVAS_LABEL_H
#define RAMPLAB_CANVAS_LABEL_H

#include "canvas/canvas.h"

/* These return the column after the text. Text that runs off the right edge ends in "…". */
int draw_text(Area area, int x, int y, Style style, const char *text);
int draw_format(Area area, int x, int y, Style style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

void draw_centred(Area area, int y, Style style, const char *text);
void draw_right(Area area, int y, Style style, const char *text);

/* Centres the text on column `x`, but moves it to stay inside the area. */
void draw_near(Area area, int x, int y, Style style, const char *text);

/* The same, unless it would cover or touch something bold. Returns whether it was drawn. */
bool draw_near_if_clear(Area area, int x, int y, Style style, const char *text);

/* Fills the area from row `y`, breaking at spaces. Returns the row after the text. */
int draw_wrapped(Area area, int y, Style style, const char *text);
int wrapped_height(const char *text, int width);

/* Draws hints such as "[p] pause  [q] quit" with each key in bold, and no brackets. */
int draw_hints(Area area, int x, int y, const char *hints);
int hints_width(const char *hints);
void draw_hints_centred(Area area, int y, const char *hints);

#endif
