/*
 * The class board: a shared folder with one score file for each player. Anyone can put anything
 * in such a folder, so only regular files of a modest size are read, and no link is followed.
 */
#ifndef RAMPLAB_SCORES_BOARD_H
#define RAMPLAB_SCORES_BOARD_H

#include "scores/score_file.h"

/* Whether games could be recorded there. */
bool board_check(const char *folder, Problems *problems);

bool board_append(const char *folder, const Score *score, const char *player, Problems *problems);

/* Whether board_read would succeed. */
bool board_check_readable(const char *folder, Problems *problems);

/* What it skips goes to `problems` as warnings. */
bool board_read(const char *folder, Scores *scores, Problems *problems);

/* Changes whenever the board does, and is much cheaper than reading it. */
uint64_t board_signature(const char *folder);

#endif
