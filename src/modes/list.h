/* The games. Nothing outside this folder knows one from another. */
#ifndef RAMPLAB_MODES_LIST_H
#define RAMPLAB_MODES_LIST_H

#include "engine/mode.h"

/* Each is NAME_mode in NAME/mode.c, and has a design in conf/NAME.ini and a tab. */
#define EACH_MODE(MODE) MODE(stars) MODE(rhythm) MODE(dodger) MODE(targeting)

#define MODE_NAME(name) #name,
#define MODE_NAME_AND_COMMA(name) #name ", "

/* For messages: "stars, rhythm, " and so on. */
#define LISTED_MODES EACH_MODE(MODE_NAME_AND_COMMA)

/* Both end in NULL, and are in the same order. */
extern const Mode *const modes[];
extern const char *const mode_names[];

#endif
