/* The class board, live, for a projector. */
#ifndef RAMPLAB_UI_CLASS_BOARD_H
#define RAMPLAB_UI_CLASS_BOARD_H

#include "class/board.h"

/* The model of SCREEN_BOARD. */
typedef struct {
    const char *folder;
    ScoreFilter filter;
    int jobs;
    Problems notes; /* on what was last skipped; filled in when the screen ends */
} BoardRequest;

#endif
