/* The dots and the snake on the screen. Solid shapes can touch; dotted lines are harmless. */
#ifndef RAMPLAB_MODES_DODGER_SHAPES_H
#define RAMPLAB_MODES_DODGER_SHAPES_H

#include "modes/dodger/dodger.h"

enum { WIDE_FIELD_COLUMNS = 70 };

typedef enum { SIZE_POINT, SIZE_DOT, SIZE_SNAKE } Size;

typedef struct {
    Area area;
    Point cells_per_px;
    double radius; /* the hit radius, in px */
    bool coarse;   /* whole glyphs, for ASCII and for a slow link */
} View;

View dodger_view(Area area, const Scene *scene);
Area view_cells(const View *view, Spot spot, Size size);
int view_column(const View *view, Spot spot);
int view_row(const View *view, Spot spot);
/* `glyph` stands for the disc where the view is coarse. */
void draw_disc(const View *view, Spot spot, Size size, Style style, uint32_t glyph);
void draw_trail(const View *view, const Scene *scene, Dot dot, Style style);
void draw_one_dot(const View *view, Dot dot, Style style);
/* The body waves as the snake travels, and thins towards the tail. */
void draw_snake_body(const View *view, Snake snake, double wave, Style style);
/* Specks from the head to the cursor show the way that the snake will take. */
void draw_snake_path(const View *view, Snake snake, float spacing);
/* Only a head that fills a whole cell has room for eyes. */
void draw_snake_eyes(const View *view, Snake snake, Style style);

#endif
