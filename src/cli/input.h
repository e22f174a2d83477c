/* Opening the designs that a command names. Errors go to standard error. */
#ifndef RAMPLAB_CLI_INPUT_H
#define RAMPLAB_CLI_INPUT_H

#include "cli/flags.h"
#include "design/draft.h"
#include "design/keys.h"

typedef enum { WANT_ANY, WANT_GAME, WANT_PROGRESSION } Want;

/* With --set applied. After a failure there is nothing to free. */
bool open_design(Draft *draft, const char *argument, Want want, const Arguments *arguments);

/* From --board or RAMPLAB_BOARD; NULL if there is none. */
const char *board_folder(const Arguments *arguments);

#endif
