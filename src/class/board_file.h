/*
 * The files in a board's folder. Anyone can put anything there, so only regular files of a modest
 * size are read, no link is followed, and a player writes only files of their own.
 */
#ifndef RAMPLAB_CLASS_BOARD_FILE_H
#define RAMPLAB_CLASS_BOARD_FILE_H

#include "scores/file.h"

enum { BOARD_FILE_MEGABYTES = 1 };

/* Lists the error that errno holds, with how to make a board, and returns false. */
bool board_report_folder(const char *folder, Problems *problems);

/* Whether games could be recorded there. */
bool board_check(const char *folder, Problems *problems);

/* How the names of a player's scores and recordings start, on any account. */
Sentence board_player_prefix(const char *player);

/*
 * These act on the player's own file that ends in `suffix`. board_add_own makes one more, and
 * replaces nothing. A failure leaves its cause in errno.
 */
bool board_add_own(const char *folder, const char *player, const char *suffix, const Buffer *bytes);
bool board_write_own(const char *folder, const char *player, const char *suffix,
                     const Buffer *bytes);
void board_remove_own(const char *folder, const char *player, const char *suffix);

bool board_append(const char *folder, const Score *score, const char *player, Problems *problems);

#endif
