/* The first lines of a recording: who played what, and how it ended. */
#ifndef RAMPLAB_RECORDING_HEADER_H
#define RAMPLAB_RECORDING_HEADER_H

#include "base/problems.h"
#include "design/fingerprint.h"
#include "engine/timeline.h"
#include "recording/player_name.h"

#define RECORDING_FIRST_WORDS "ramplab recording "

/* Reasons why a game is practice, which more than one part of the program gives or looks for. */
#define PLAYED_BY_BOT "a bot played"
#define LEVEL_JUMPED "a level was jumped"
#define VALUE_CHANGED "a value changed"

enum { RECORDING_VERSION = 1, RECORDING_MOST_FRAMES = 1000000 };

typedef struct {
    double score;
    int frames;
    int hits;
    int misses;
    Ending ending;
} SeatResult;

typedef struct {
    char player[PLAYER_NAME_SIZE];
    char design[64];
    char date[24];     /* ISO 8601, in UTC */
    char practice[64]; /* why the game is not ranked; empty if it is */
    uint64_t fingerprint;
    uint32_t seed;
    int edition;
    int frames;
    int seat_count;
    SeatResult results[MOST_PLAYERS];
} RecordingHeader;

/* Of the game at the timeline's frame, dated now. `practice` may be NULL. */
RecordingHeader recording_header(const Timeline *timeline, const char *player, const char *design,
                                 const char *practice);

typedef struct {
    char text[(1 + MOST_PLAYERS) * 128];
} ResultLines;

/* The lines on how the game ended, with `separator` between them. */
ResultLines recording_results(const RecordingHeader *header, const char *separator);

bool recording_results_match(const RecordingHeader *a, const RecordingHeader *b);

double recording_best_score(const RecordingHeader *header);

/* It ends in a blank line. */
void recording_header_write(const RecordingHeader *header, Buffer *text);

/* Reads a line of text at a time, without its line end or the blanks before that. */
typedef struct {
    const char *rest;
    Place place;
    Buffer line;
} LineReader;

/* NULL at the end. The line lasts until the next call; free `line` when done. */
const char *next_line(LineReader *reader);

/* These read words and the space after them, and move `*text` on. */
bool take_count(const char **text, const char *key, int most, int *count);
bool take_whole(const char **text, double most, double *value);
bool take_word(const char **text, const char *word);

/* The first line, which tells a recording from other files and from newer recordings. */
bool recording_version_read(LineReader *reader, Problems *problems);

/* The lines after that. */
bool recording_header_read(RecordingHeader *header, LineReader *reader, Problems *problems);

#endif
