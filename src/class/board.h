/* What a board's folder holds. It is polled, since inotify sees nothing on a network disk. */
#ifndef RAMPLAB_CLASS_BOARD_H
#define RAMPLAB_CLASS_BOARD_H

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
    char *name;
    BoardPart part;
    uint64_t signature;
    double changed; /* when, by clock_seconds */
    Problems faults;
    Scores scores;
    Round *round;
    StudentNote note; /* has no player unless the file is one */
} BoardFile;

/* Start from {folder, parts}. What it points to lasts until a refresh says that it has changed. */
typedef struct {
    const char *folder;
    unsigned parts; /* that are read */

    BoardFile *files; /* by name */
    int file_count;
    bool overfull;
    bool looked;
    uid_t owner;
    Scores scores;        /* of every file; their design lines belong to the files */
    const Round **rounds; /* oldest first, without the marks that start classes */
    int round_count;
    int class_number; /* of the class that is under way */
} Board;

/* Reads the files that have changed, and returns their parts. -1, with errno, if it cannot. */
int board_refresh(Board *board);
void board_free(Board *board);

/* The first refresh, with its error. */
bool board_load(Board *board, Problems *problems);

/* Adds a warning for each thing that was skipped. */
void board_list_faults(const Board *board, Problems *problems);

/* The latest round of the class that is under way; NULL before its first. */
const Round *board_current_round(const Board *board);

/* NULL for a game that was in no round. */
const Round *board_round_of(const Board *board, const Score *score);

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

/* Every score, in one call. What it skips goes to `problems` as warnings. */
bool board_read(const char *folder, Scores *scores, Problems *problems);

#endif
