/* Files of scores. They are only ever added to, so no failure can harm an earlier line. */
#ifndef RAMPLAB_SCORES_FILE_H
#define RAMPLAB_SCORES_FILE_H

#include "scores/reader.h"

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

#endif
