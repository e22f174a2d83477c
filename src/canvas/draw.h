/* Drawing on a canvas: text, boxes, dots, pixels and plots. */
#ifndef RAMPLAB_CANVAS_DRAW_H
#define RAMPLAB_CANVAS_DRAW_H

#include <stdint.h>

#include "canvas/canvas.h"
#include "canvas/chart.h"

/* label.c: text on a canvas. It is made printable, and cut by display width. */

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

/* widgets.c: boxes, bars and other small pictures. */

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

/* Digits three rows high, centred. Other characters leave a gap. */
void draw_big_number(Area area, int y, Style style, const char *digits);

/* A solid block that leaves no trace as it moves left. */
void draw_moving_block(Area area, Ink ink);

/*
 * dots.c: fine drawing with braille: two dots across and four down in each cell, which makes them
 * square.
 */
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, BRAILLE_BLANK = 0x2800 };

/* Coordinates are in dots. A cell has one style, the last one drawn. */
void draw_dot(Area area, double x, double y, Style style);
void draw_dot_line(Area area, double x0, double y0, double x1, double y1, Style style);

/* Draws a dot every `spacing` dots along the circle. */
void draw_dot_circle(Area area, double x, double y, double radius, double spacing, Style style);

/* pixels.c: solid drawing with quarter blocks: two pixels across and two down in each cell. */
enum { PIXELS_ACROSS = 2, PIXELS_DOWN = 2, NO_BREAK_SPACE = 0xa0 };

/* Coordinates are in pixels. A cell has one style, the last one drawn. */
void draw_pixel(Area area, int x, int y, Style style);

/* The ellipse that fills this box. */
void draw_pixel_ellipse(Area area, int left, int top, int width, int height, Style style);

/* plot.c: a chart drawn in text. */

/* Where the data went, for drawing more on top. */
typedef struct {
    Area area;
    Axis x;
    Axis y;
} Plot;

/* Draws axes, ticks, bands and series. */
Plot draw_plot(Area area, const Chart *chart);

/* The same, under a line with the y label and the legend, and over the x label. */
Plot draw_labelled_plot(Area area, const Chart *chart);

int plot_column(const Plot *plot, double x);
int plot_row(const Plot *plot, double y);

/* ascii.c: for terminals and pipes that take only ASCII. */

/* The nearest printable ASCII character. */
char ascii_glyph(uint32_t glyph);

#endif
