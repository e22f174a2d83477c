/* What a student reads from a board and writes to it. A write that fails is tried again. */
#ifndef RAMPLAB_CLASS_STUDENT_H
#define RAMPLAB_CLASS_STUDENT_H

#include "class/board.h"
#include "engine/timeline.h"

typedef struct {
    Score score;
    bool score_posted;
    Buffer recording; /* emptied once it is posted */
} UnsentGame;

typedef struct Student {
    Board board;          /* its rounds and its bulletin alone */
    const char *own_name; /* as for recordings_list */
    StudentNote presence;
    StudentNote guess;
    bool guess_unsent;
    bool withholds_seeds; /* while a game of practice is being started */
    Scores played;        /* their finished games in this class, without design lines */
    int kept_frame;       /* these two: of the game under way, when it was last put on the board */
    int kept_misses;
    UnsentGame *unsent;
    int unsent_count;
    int unsent_capacity;
    double next_look;
    double next_presence;
    double next_retry;
    char trouble[160]; /* why the board cannot be read or written; empty while it can */
} Student;

/* Whether someone is on the board under this name just now. It reads the board afresh. */
bool student_is_here(Board *board, const char *player);

/*
 * Takes over the board, and finds their guess and games on it. Games that reached only their own
 * files are posted.
 */
void student_join(Student *student, Board board, const char *player, const char *own_name);

/* Looks at the board and writes to it, as those fall due. Returns whether anything has changed. */
bool student_update(Student *student, Doing doing, double now);
double student_deadline(const Student *student);

/* These two are written at the next update. A guess of NaN takes theirs back. */
void student_add_game(Student *student, const Score *score, const Timeline *timeline);
void student_guess(Student *student, const Round *round, double value);

/* NaN if they have made none. */
double student_guess_for(const Student *student, const Round *round);

/* Those that they have finished. Up to ROUND_SEEDS, it is also the index of their next seed. */
int student_games_in(const Student *student, const Round *round);

/* Their counted games of a round, in the order of its seeds and in its measure. */
typedef struct {
    int count;
    double values[ROUND_SEEDS];
    double median;
} CountedGames;

CountedGames student_counted_games(const Student *student, const Round *round);

/* From the bulletin; NULL until that has all the counted games that they have finished. */
const StudentResult *student_result(const Student *student, const Round *round);

/* Whether it is one of a round's counted games, which they have yet to finish. */
bool student_owes_game(const Student *student, uint64_t fingerprint, uint32_t seed);

/*
 * Call while such a game is played. It is put on the board at each miss, as it stops, and about
 * once a second, so that it goes on from there however the program ends.
 */
void student_keep_game(Student *student, const Timeline *timeline, bool stopped);

/* Replaces the timeline, which has not begun, if that game was left unfinished. */
bool student_take_up_game(const Student *student, Timeline *timeline);

/* Returns false unless the design is that of the round that is open. */
bool student_next_seed(const Student *student, uint64_t fingerprint, uint32_t *seed);

/* Tries the writes once more, warns of what is still unsent, and frees the student. */
void student_leave(Student *student, Problems *problems);

#endif
