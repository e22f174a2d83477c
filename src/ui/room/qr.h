/* A QR code on a canvas, black on white whatever the terminal's colours. */
#ifndef RAMPLAB_UI_ROOM_QR_H
#define RAMPLAB_UI_ROOM_QR_H

#include "canvas/canvas.h"

/* Draws it as large as it can be within `most_columns`, and takes that strip off the area's right.
 */
void draw_qr(Area *area, int most_columns, const char *text);

#endif
