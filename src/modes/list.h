/* The games. Nothing outside this folder knows one from another. */
#ifndef RAMPLAB_MODES_LIST_H
#define RAMPLAB_MODES_LIST_H

#include "core/mode.h"

/* Both end in NULL, and are in the same order. */
extern const Mode *const modes[];
extern const char *const mode_names[];

#endif
