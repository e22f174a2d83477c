/* Files of scores. They are only ever added to, so no failure can harm an earlier line. */
#ifndef RAMPLAB_SCORES_FILE_H
#define RAMPLAB_SCORES_FILE_H

#include <stdint.h>

#include "base/problems.h"
#include "scores/score.h"

/*
 * reader.c: reads the lines of a score file as they come, in constant memory. A spreadsheet may
 * have saved the file again, with other separators, quotes, line ends or columns, and ramplab may
 * have added its own lines since, so each line is judged by itself.
 */
enum { SCORE_COLUMNS = 13 };

/* Takes over the score. */
typedef void ScoreVisitor(void *context, Score score);

typedef struct {
    ScoreVisitor *visit;
    void *context;
    int places[SCORE_COLUMNS]; /* where the last header has each column; -1 if it lacks it */
    Buffer line;               /* so far */
    Buffer wide;               /* all so far of a UTF-16 file, which is decoded as a whole */
    int line_number;
    char last_byte;
    int skipped;
    int first_skipped; /* its line */
    Sentence cause;    /* of that */
    int first_stray;   /* the first line whose names are not UTF-8 */
} ScoreReader;

ScoreReader score_reader_start(ScoreVisitor *visit, void *context);

/* Takes the next bytes of the file. It is a ChunkTaker, whose context is the reader. */
void score_reader_feed(void *context, const char *bytes, size_t count);

/* Warns of the lines that were skipped, and frees the reader. */
void score_reader_finish(ScoreReader *reader, const char *path, Problems *notes);

/* file.c */
/* A zeroed Scores is an empty one. */
typedef struct {
    Score *items;
    int count;
    int capacity;
} Scores;

/* Takes over the score. */
void scores_add(Scores *scores, Score score);
void scores_free(Scores *scores);

/* Appends in one write to a file that is open for reading and appending, and closes it. */
bool score_file_append(int fd, const char *path, const Score *score, Problems *problems);

/* Skips lines that are not scores, with a warning that names the cause. */
void score_file_parse(const Buffer *bytes, const char *path, Scores *scores, Problems *notes);

/* The account's own file, under XDG_STATE_HOME. A missing one holds no scores. */
bool own_scores_read(Scores *scores, Problems *problems);
bool own_scores_visit(ScoreVisitor *visit, void *context, Problems *problems);
bool own_scores_append(const Score *score, Problems *problems);

/*
 * bests.c: one player's best score under each fingerprint: all that play needs of the score file.
 */
typedef struct {
    uint64_t fingerprint;
    double score;
} Best;

/* A zeroed Bests is an empty one. */
typedef struct {
    Best *items; /* a fingerprint may be there more than once */
    int count;
    int capacity;
} Bests;

/* Adds the player's games from the account's own file. `notes` says what could not be read. */
void bests_read(Bests *bests, const char *player, Problems *notes);

void bests_add(Bests *bests, uint64_t fingerprint, double score);

/* NaN if there is no score under this fingerprint. */
double bests_find(const Bests *bests, uint64_t fingerprint);
void bests_free(Bests *bests);

#endif
