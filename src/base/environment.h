/* What the environment's variables say about the user's terminal. */
#ifndef RAMPLAB_BASE_ENVIRONMENT_H
#define RAMPLAB_BASE_ENVIRONMENT_H

#include <stdbool.h>

/* NO_COLOR is set, and not empty. */
bool environment_refuses_colour(void);

/* The locale for characters has a name such as de_DE.UTF-8, whether or not it is installed. */
bool environment_names_utf8(void);

#endif
