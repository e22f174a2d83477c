/* One game's result, and its line in a score file. doc/scores.md describes the format. */
#ifndef RAMPLAB_SCORES_SCORE_H
#define RAMPLAB_SCORES_SCORE_H

#include "base/buffer.h"
#include "design/fingerprint.h"
#include "engine/game.h"
#include "recording/player_name.h"

extern const char score_header[];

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
} Score;

/* The result of player `seat`, dated now. */
Score score_of_game(const Game *game, const Design *design, int seat, const char *player,
                    const char *design_name);

void score_write(const Score *score, Buffer *line);

/* From any seat, when several played at one keyboard. */
bool score_is_by(const Score *score, const char *player);
void score_free(Score *score);

#endif
