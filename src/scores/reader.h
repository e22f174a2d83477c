/*
 * Reads the lines of a score file as they come, in constant memory. A spreadsheet may have saved
 * the file again, with other separators, quotes, line ends or columns, and ramplab may have added
 * its own lines since, so each line is judged by itself.
 */
#ifndef RAMPLAB_SCORES_READER_H
#define RAMPLAB_SCORES_READER_H

#include "base/problems.h"
#include "scores/score.h"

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

#endif
