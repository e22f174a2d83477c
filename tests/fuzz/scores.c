/* Any bytes as a score file: whatever is read can be written, and read again the same. */
#include "../support/score_line.h"
#include "fuzz.h"

static void require_round_trip(const Score *score)
{
    Buffer line = {0};
    Score again;
    score_write(score, &line);
    require(score_parse(&again, buffer_text(&line)), "a score that was written can be read");
    require(again.fingerprint == score->fingerprint && again.hits == score->hits &&
                again.seed == score->seed,
            "a score is read as it was written");
    score_free(&again);
    buffer_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer input = begin_input(data, size);
    Problems notes = {0};
    Scores scores = {0};
    score_file_parse(&input, "fuzz.csv", &scores, &notes);
    for (int i = 0; i < scores.count; i++)
        require_round_trip(&scores.items[i]);
    require_printable(&notes);
    scores_free(&scores);
    problems_free(&notes);
    buffer_free(&input);
    return 0;
}
