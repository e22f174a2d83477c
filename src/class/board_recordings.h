/* The recordings of games in rounds, for the review and for profiles. They have a folder of their
 * own, so that polling the board does not list them. */
#ifndef RAMPLAB_CLASS_BOARD_RECORDINGS_H
#define RAMPLAB_CLASS_BOARD_RECORDINGS_H

#include "recording/recording.h"
#include "scores/score.h"

enum { BOARD_RECORDINGS_KEPT = 30 }; /* of each student */

/* For the teacher: makes the folder, as open as the board's own. */
void board_recordings_prepare(const char *board);

/* Returns false, with the cause in errno, if it is worth trying again. */
bool board_recording_post(const char *board, const Score *score, const Buffer *bytes);

/* Their names. NULL if there are none; otherwise free them with file_list_free. */
char **board_recordings_list(const char *board);

/* Fails unless one of `names` plays through to this very score. Any thread may call it. */
bool board_recording_read(const char *board, char *const *names, const Score *score,
                          Recording *recording);

/* Whether the header is of the game that had this score. */
bool recording_is_of(const RecordingHeader *header, const Score *score);

#endif
