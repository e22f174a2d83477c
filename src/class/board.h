/* A board: the folder through which a teacher and a class reach each other. */
#ifndef RAMPLAB_CLASS_BOARD_H
#define RAMPLAB_CLASS_BOARD_H

#include <sys/types.h>

#include "base/task.h"
#include "class/bulletin.h"
#include "recording/recording.h"
#include "scores/file.h"
#include "scores/score.h"

/*
 * board_file.c: the files in a board's folder. Anyone can put anything there, so only regular files
 * of a modest size are read, no link is followed, and a player writes only files of their own.
 */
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

/*
 * student_note.c: the two small files in which a student says that they are here, and what they
 * predict.
 */
#define PRESENCE_SUFFIX ".here"
#define GUESS_SUFFIX ".guess"

/* A student writes the first at this interval, and has gone once several are missed. */
enum { PRESENCE_SECONDS = 5, GONE_SECONDS = 20 };

enum { LARGEST_GUESS = 1000000000 };

typedef enum { DOING_NOTHING, DOING_ROUND, DOING_PRACTICE } Doing;

typedef struct {
    char player[PLAYER_NAME_SIZE];
    Doing doing;
    char round[ROUND_ID_SIZE]; /* that the guess is for; empty in a note of presence */
    double guess;
} StudentNote;

/* A failure leaves its cause in errno. */
bool student_note_post(const char *folder, const StudentNote *note);

/* Returns why it is no note, or NULL. */
const char *student_note_parse(StudentNote *note, const char *text);

/*
 * board_recordings.c: the recordings of games in rounds. Each is the proof of a score, so none is
 * ever removed. They have a folder of their own, so that polling the board does not list them.
 */

/* For the teacher: makes the folder, as open as the board's own. */
void board_recordings_prepare(const char *board);

/* Returns false, with the cause in errno, if it is worth trying again. */
bool board_recording_post(const char *board, const Score *score, const Buffer *bytes);

/* Keeps a game as far as it has come, in place of what was kept of it before. */
void board_recording_keep(const char *board, const RecordingHeader *header, const Buffer *bytes);

/* Whether a file of the folder is such a one, which will be replaced. */
bool board_recording_is_under_way(const char *name);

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

/*
 * board.c: what a board's folder holds. It is polled, since inotify sees nothing on a network disk.
 */
#define BOARD_POLL_SECONDS 0.5

typedef enum {
    BOARD_ROUNDS = 1,
    BOARD_SCORES = 2,
    BOARD_PRESENCE = 4,
    BOARD_GUESSES = 8,
    BOARD_BULLETIN = 16,
    BOARD_EVERYTHING = 31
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
    Bulletin *bulletin;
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
    int class_number;  /* of the class that is under way */
    Bulletin bulletin; /* empty if there is none; it belongs to its file */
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

/* As the bulletin has it, without what was decided for an earlier class or has been overtaken. */
LessonState board_lesson_state(const Board *board);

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
