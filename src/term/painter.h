/* Chooses which of a frame's changed cells go out now, to a terminal or a browser alike. */
#ifndef RAMPLAB_TERM_PAINTER_H
#define RAMPLAB_TERM_PAINTER_H

#include "canvas/canvas.h"

/* About what it takes to go on at another cell. */
enum { MOVE_BYTES = 7 };

typedef struct {
    void (*put)(void *context, int x, int y, Cell cell);
    void *context;
    int style_bytes; /* about what a change of style takes */

    Canvas shown;
    Style pen;     /* of the last cell that was put */
    int first_row; /* where each part goes on after a cut, so that no row starves */
    int rest_row;
} Painter;

typedef struct {
    int allowance; /* bytes; cells that do not fit wait for a later frame */

    Area first; /* what matters most */
    bool only_first;
    bool synchronised; /* a large frame is to be shown all at once */
    bool plain;        /* what changes in the first area goes without colour or bold */
} Delivery;

typedef struct {
    int bytes;         /* an estimate */
    bool cut;          /* some of the first area is still to go */
    bool rest_passed;  /* a pass over the rest has ended */
    bool rest_current; /* and all of it was of this frame */
} Delivered;

/* Takes the far end to be blank, and of this size. */
void painter_reset(Painter *painter, int width, int height);
Delivered painter_deliver(Painter *painter, const Canvas *canvas, Delivery delivery);

#endif
