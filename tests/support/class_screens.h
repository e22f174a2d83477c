/* The screens of a class on canvases. The board is the folder "board". */
#ifndef RAMPLAB_TESTS_CLASS_SCREENS_H
#define RAMPLAB_TESTS_CLASS_SCREENS_H

#include "class/board.h"
#include "support/panes.h"

TestScreen *teacher_screen(const char *design);
TestScreen *student_screen(const char *name);
TestScreen *live_board_screen(ScoreFilter filter);

#endif
