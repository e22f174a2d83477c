/* A player's own recordings. `player` is the name given by --name, or NULL for the account's. */
#ifndef RAMPLAB_RECORDING_FOLDER_H
#define RAMPLAB_RECORDING_FOLDER_H

#include "recording/recording.h"

enum { RECORDINGS_KEPT = 100 };

/* A new string. */
char *recordings_folder(const char *player);

/* Paths, oldest first, then NULL. Free them with file_list_free. */
char **recordings_list(const char *player);

/* Reads only the first lines, and so does not check that the game plays true. */
bool recording_peek(RecordingHeader *header, const char *path);

/*
 * Saves a game, and removes those that are neither among the latest nor the best of their design.
 * Returns its path, which the caller frees, or NULL after an error.
 */
char *recordings_add(const char *player, const RecordingHeader *header, const Timeline *timeline,
                     Problems *problems);

#endif
