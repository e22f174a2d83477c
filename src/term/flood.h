/* Keys that nobody can have typed just now: they were pasted, or held up by the link. */
#ifndef RAMPLAB_TERM_FLOOD_H
#define RAMPLAB_TERM_FLOOD_H

#include "term/input.h"

/*
 * Marks the events of one read as pasted if they are such keys, and then adds an EVENT_AWAY.
 * A flood can take several reads, so `until` keeps when the last one ends.
 */
void flood_mark(double *until, EventQueue *queue, double now);

#endif
