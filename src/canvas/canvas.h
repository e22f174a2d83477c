/* A grid of styled cells that views draw on. It knows nothing of terminals. */
#ifndef RAMPLAB_CANVAS_CANVAS_H
#define RAMPLAB_CANVAS_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    INK_PLAIN,
    INK_DIM,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_SKY,
    INK_BROWN,
    INK_PURPLE,
    INK_COUNT
} Ink;

/* An Ink, with BOLD or REVERSE added by "|". */
typedef unsigned Style;
enum { STYLE_INK = 0x0f, BOLD = 0x10, REVERSE = 0x20 };

/* The first marks a key's name in a hint, which can be clicked. The second is black on white. */
enum { HINTED_KEY = 0x40, ON_WHITE = 0x80 };

/* The glyph of the second cell of a wide character. */
enum { WIDE_TAIL = 0 };

typedef struct {
    uint32_t glyph;
    uint16_t mark; /* a combining accent, or 0 */
    uint16_t style;
} Cell;

/* Where the terminal's cursor rests, which screen readers and magnifiers follow. */
typedef struct {
    bool placed;
    int x;
    int y;
} Cursor;

typedef struct {
    int width;
    int height;
    Cell *cells;
    Cursor cursor;
    bool ascii; /* it will be shown in ASCII, so drawing should not lean on fine glyphs */
} Canvas;

/* A part of a canvas. Drawing is in its own coordinates, and is clipped to it. */
typedef struct {
    Canvas *canvas;
    int left;
    int top;
    int width;
    int height;
} Area;

/* Leaves the canvas blank. A zeroed Canvas is an empty one. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
Area canvas_area(Canvas *canvas);

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

Area area_part(Area area, int x, int y, int width, int height);
Area area_inset(Area area, int columns, int rows);
Area area_centred(Area area, int width, int height);

/* Each of these takes a strip off `area` and returns it. */
Area area_take_top(Area *area, int rows);
Area area_take_bottom(Area *area, int rows);
Area area_take_left(Area *area, int columns);
Area area_take_right(Area *area, int columns);

/* Whether the area holds this cell of its canvas. */
bool area_covers(Area area, int canvas_x, int canvas_y);

/* NULL outside the area. */
Cell *area_cell(Area area, int x, int y);

/* Draws a glyph that is one column wide. */
void draw_glyph(Area area, int x, int y, Style style, uint32_t glyph);
void draw_fill(Area area, Style style, uint32_t glyph);
void draw_clear(Area area);

/* Rests the cursor on a cell, such as the first of a selected row. The last call of a frame wins.
 */
void place_cursor(Area area, int x, int y);

#endif
