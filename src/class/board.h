/* What a board's folder holds. It is polled, since inotify sees nothing on a network disk. */
#ifndef RAMPLAB_CLASS_BOARD_H
#define RAMPLAB_CLASS_BOARD_H

#include <sys/types.h>

#include "base/task.h"
#include "class/board_file.h"
#include "class/student_note.h"

#define BOARD_POLL_SECONDS 0.5

typedef enum {
    BOARD_ROUNDS = 1,
    BOARD_SCORES = 2,
    BOARD_PRESENCE = 4,
    BOARD_GUESSES = 8,
    BOARD_EVERYTHING = 15
} BoardPart;

typedef struct {
    char *path;
    BoardPart part;
    uint64_t signature;
    off_t size;
    double changed; /* when, by clock_seconds */
    Problems faults;
    Scores scores;
    Round *round;
    StudentNote note; /* has no player unless the file is one */
} BoardFile;

#define BOARD_OVERFULL "the board is over its limit of 64 MB of scores"

/* Start from {folder, parts}. What it points to lasts until a refresh says that it has changed. */
typedef struct {
    const char *folder;
    unsigned parts; /* that are read */

    BoardFile *files; /* by name */
    int file_count;
    bool overfull; /* then it has no scores, since a figure from some of them would be wrong */
    bool looked;
    uid_t owner;
    Task checker;         /* while it runs, the files' own scores are its */
    bool checks_changed;  /* since the scores were gathered */
    Scores scores;        /* by round, student and date; their design lines belong to the files */
    const Round **rounds; /* oldest first, without the marks that start classes */
    int round_count;
    int class_number; /* of the class that is under way */
} Board;

/*
 * For a screen. It reads the files that have changed, returns their parts, and starts to check new
 * scores on another thread. It returns -1, with errno, if it cannot.
 */
int board_refresh(Board *board);
void board_free(Board *board);

/* Both wait until the board is up to date. The first leaves new scores with their checks due. */
bool board_load(Board *board, Problems *problems);
bool board_load_checked(Board *board, Problems *problems);

/* Adds a warning for each thing that was skipped, and an error if the board is overfull. */
void board_list_faults(const Board *board, Problems *problems);

/* The latest round of the class that is under way; NULL before its first. */
const Round *board_current_round(const Board *board);

/* Of one of the board's own scores; NULL for a game that was in no round. */
static inline const Round *board_round_of(const Board *board, const Score *score)
{
    return score->round ? board->rounds[score->round - 1] : NULL;
}

/* A zeroed ScoreFilter keeps everything. */
typedef struct {
    const char *design; /* its name, or the first digits of its fingerprint */
    int round;
    int class_number; /* with a round but no class, the latest that has had rounds */
} ScoreFilter;

/* Adds those that pass. Their design lines still belong to the board. */
void board_select(const Board *board, ScoreFilter filter, Scores *scores);

/* Whether it is the note of a student who is still there. */
bool board_file_shows_presence(const BoardFile *file, double now);

/* board_games.c: as Score.round, for any game. */
int board_find_round(const Board *board, uint64_t fingerprint, uint32_t seed);

/* The part of `scores` that is of the round with this index. It needs no freeing. */
Scores board_games_of(const Board *board, int index);

/* Fills `scores` from the files, with each game once. */
void board_gather_games(Board *board);

#endif
