/* The first screen under --ask-name. */
#ifndef RAMPLAB_UI_ASK_NAME_H
#define RAMPLAB_UI_ASK_NAME_H

#include <stddef.h>

#include "term/terminal.h"

/* Returns false if the player leaves without giving one. */
bool ask_name(Terminal *terminal, char *name, size_t size);

#endif
