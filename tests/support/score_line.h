/* One line of a score file, read by itself. */
#ifndef RAMPLAB_TESTS_SCORE_LINE_H
#define RAMPLAB_TESTS_SCORE_LINE_H

#include <stdlib.h>

#include "scores/file.h"

/* Returns false, with nothing to free, unless it is one score. */
static inline bool score_parse(Score *score, const char *line)
{
    Buffer bytes = {0};
    Scores scores = {0};
    Problems notes = {0};
    buffer_add(&bytes, line);
    score_file_parse(&bytes, "line", &scores, &notes);
    bool ok = scores.count == 1;
    *score = ok ? scores.items[--scores.count] : (Score){0};
    scores_free(&scores);
    problems_free(&notes);
    buffer_free(&bytes);
    return ok;
}

#endif
