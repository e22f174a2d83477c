/* A student's game on the projector. It has a tab of its own, the last, until the teacher leaves
 * it. */
#ifndef RAMPLAB_UI_CLASS_STUDENT_REVIEW_H
#define RAMPLAB_UI_CLASS_STUDENT_REVIEW_H

#include "ui/core/pane.h"

/* Opens the best game of the student under the cursor, or else the leader's. */
void review_student(Pane *pane, int unused);
void close_finished_review(Pane *pane);

#endif
