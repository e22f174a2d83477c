/* Players' names, which become a folder's name and a cell of a spreadsheet. */
#ifndef RAMPLAB_RECORDING_PLAYER_NAME_H
#define RAMPLAB_RECORDING_PLAYER_NAME_H

#include <stddef.h>

enum { PLAYER_NAME_SIZE = 128 };

/* What is wrong with the name and what is allowed; NULL for a good one. */
const char *name_fault(const char *name);

/* The account's name, for a player who gave none. */
void account_name(char *out, size_t size);

#endif
