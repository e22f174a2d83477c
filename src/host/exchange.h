/*
 * No student touches the board. Each has a folder of their own, with a board in it that is theirs
 * alone. The host copies what is public into that, and takes their games and guesses out of it.
 * Both sides are files, so whichever process is killed, nothing that was finished is lost.
 */
#ifndef RAMPLAB_HOST_EXCHANGE_H
#define RAMPLAB_HOST_EXCHANGE_H

#include "class/board.h"

typedef struct Exchange Exchange;

/* Takes over the board, which has been loaded whole. */
Exchange *exchange_new(Board board);
void exchange_free(Exchange *exchange);

/*
 * For any thread. A student who is here has an up-to-date board when it returns. What one who has
 * left still hands in is taken for a few seconds more.
 */
void exchange_follow(Exchange *exchange, const char *name, bool here);

/* One pass both ways, for one thread at a time. It plays recordings, and so may take long. */
void exchange_run(Exchange *exchange);

/* student_folder.c: one student's folder, and what passes through it. */

/* A new string. "home" is all that the student can reach, and "home/class" is their board. */
char *student_path(const char *board, const char *name, const char *part);

bool student_folder_make(const char *board, const char *name);

/* `parts` may have BOARD_ROUNDS and BOARD_BULLETIN. Returns false if it is worth trying again. */
bool student_folder_tell(const Board *board, const char *name, unsigned parts);

/* Posts their new games of the board's rounds, each with the score that it plays to. */
void student_folder_take_games(const Board *board, const char *name);

/* Prints a line on standard error, with the time. */
void host_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
