/* Keys that nobody can have typed just now: they were pasted, or held up by the link. */
#ifndef RAMPLAB_TERM_FLOOD_H
#define RAMPLAB_TERM_FLOOD_H

#include "term/input.h"

/* A zeroed Flood has seen none. */
typedef struct {
    double until; /* a flood can take several reads */
} Flood;

/* Marks the events of one read as pasted if they are such keys, and then adds an EVENT_AWAY. */
void flood_mark(Flood *flood, EventQueue *queue, double now);

#endif
