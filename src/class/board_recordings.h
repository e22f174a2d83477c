/*
 * The recordings of games in rounds. Each is the proof of a score, so none is ever removed. They
 * have a folder of their own, so that polling the board does not list them.
 */
#ifndef RAMPLAB_CLASS_BOARD_RECORDINGS_H
#define RAMPLAB_CLASS_BOARD_RECORDINGS_H

#include "recording/recording.h"
#include "scores/score.h"

/* For the teacher: makes the folder, as open as the board's own. */
void board_recordings_prepare(const char *board);

/* Returns false, with the cause in errno, if it is worth trying again. */
bool board_recording_post(const char *board, const Score *score, const Buffer *bytes);

/* Keeps a game as far as it has come, in place of what was kept of it before. */
void board_recording_keep(const char *board, const RecordingHeader *header, const Buffer *bytes);

/* The folder as it was at one moment. Any thread may read through it. */
typedef struct {
    char *folder;
    char **names;
    int count;
} BoardRecordings;

BoardRecordings board_recordings_list(const char *board);
void board_recordings_free(BoardRecordings *recordings);

/* Looks for one that plays to this very score. There is one to free only after CHECK_PASSED. */
Check board_recording_read(const BoardRecordings *recordings, const Score *score,
                           Recording *recording);
Check board_recording_check(const BoardRecordings *recordings, const Score *score);

/* The furthest that this player has come in this game, of which `game` needs no result. */
bool board_recording_unfinished(const char *board, const Score *game, Recording *furthest);

bool recording_plays_to(const Recording *recording, const Score *score);

#endif
