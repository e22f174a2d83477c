/* The colour of each ink, for terminals with few colours and with many. */
#ifndef RAMPLAB_TERM_PALETTE_H
#define RAMPLAB_TERM_PALETTE_H

#include "canvas/canvas.h"

enum { USUAL_COLOUR = -1 };

/* The number that curses wants on a terminal with this many colours, or USUAL_COLOUR. */
int palette_colour(Ink ink, int colours);

/* About how many bytes a change of style takes there. */
int palette_style_bytes(int colours);

#endif
