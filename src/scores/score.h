/* One game's result, and its line in a score file. doc/scores.md describes the format. */
#ifndef RAMPLAB_SCORES_SCORE_H
#define RAMPLAB_SCORES_SCORE_H

#include "base/buffer.h"
#include "design/fingerprint.h"
#include "engine/game.h"
#include "recording/player_name.h"

extern const char score_header[];

/* Whether a recording plays to a score. Outside a round, a score is taken on trust. */
typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_DUE, CHECK_NO_RECORDING, CHECK_FAILED } Check;

typedef struct {
    char player[PLAYER_NAME_SIZE];
    char design[64];
    double score;
    double seconds;
    char level[LEVEL_NAME_SIZE];
    uint32_t seed;
    char date[48]; /* ISO 8601 in UTC, unless a spreadsheet has rewritten it */
    Ending ending;
    int hits;
    int misses;
    char *design_line; /* the column "recipe"; empty if it was too long to keep */
    uint64_t fingerprint;

    /* The rest is no part of the line: a board works it out. */
    uint64_t player_key; /* by name_key */
    uint64_t game_key;   /* the same in every copy of the line */
    int order;           /* in the files, which settles games of one second */
    int round;           /* its place among the board's rounds, from 1; 0 if it is in none */
    bool extra;          /* it is not one of the student's counted games of that round */
    Check check;
} Score;

static inline bool score_is_believed(const Score *score)
{
    return score->check <= CHECK_PASSED;
}

static inline bool score_is_unchecked(const Score *score)
{
    return score->check > CHECK_DUE;
}

/* In a round, only a game that was played to its end has a place. */
static inline bool score_ranks(const Score *score)
{
    return score_is_believed(score) && (!score->round || score->ending != ENDING_NONE);
}

/* The result of player `seat`, dated now. */
Score score_of_game(const Game *game, const Design *design, int seat, const char *player,
                    const char *design_name);

void score_set_keys(Score *score);
void score_write(const Score *score, Buffer *line);

/* Negative if the first is the better. One that ranks is better than any that does not. */
int score_order(const Score *a, const Score *b);

/* From any seat, when several played at one keyboard. */
bool score_is_by(const Score *score, const char *player);
void score_free(Score *score);

#endif
