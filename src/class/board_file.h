/*
 * The files in a board's folder. Anyone can put anything there, so only regular files of a modest
 * size are read, no link is followed, and a player writes only files of their own.
 */
#ifndef RAMPLAB_CLASS_BOARD_FILE_H
#define RAMPLAB_CLASS_BOARD_FILE_H

#include <sys/stat.h>

#include "scores/file.h"

enum { BOARD_FILE_MEGABYTES = 1 };

/* Lists the error that errno holds, with how to make a board, and returns false. */
bool board_report_folder(const char *folder, Problems *problems);

/* Whether games could be recorded there. */
bool board_check(const char *folder, Problems *problems);

/* Returns why the file was skipped, or NULL. `status` is of the very file that was read. */
const char *board_file_read(const char *path, Buffer *bytes, struct stat *status);

/* Writes a file in one step, for all to read. A failure leaves its cause in errno. */
bool board_file_write(const char *folder, const char *name, const Buffer *bytes);

typedef struct {
    char text[64];
} FilePrefix;

/* How the names of a player's files start: on any account, or on this one. */
FilePrefix board_player_prefix(const char *player);
FilePrefix board_own_prefix(const char *player);

/* These act on the player's own file that ends in `suffix`. */
bool board_write_own(const char *folder, const char *player, const char *suffix,
                     const Buffer *bytes);
void board_remove_own(const char *folder, const char *player, const char *suffix);

bool board_append(const char *folder, const Score *score, const char *player, Problems *problems);

#endif
