/* The class board, live, for a projector. */
#ifndef RAMPLAB_UI_BOARD_VIEW_H
#define RAMPLAB_UI_BOARD_VIEW_H

#include "term/terminal.h"

/*
 * Shows only designs called `design`, unless that is NULL. Runs until the viewer quits, and
 * returns the notes on what it last skipped.
 */
Problems board_view_run(Terminal *terminal, const char *folder, const char *design, int jobs);

#endif
