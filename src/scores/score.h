/* One game's result, and its line in a score file. doc/scores.md describes the format. */
#ifndef RAMPLAB_SCORES_SCORE_H
#define RAMPLAB_SCORES_SCORE_H

#include "base/buffer.h"
#include "base/number.h"
#include "engine/game.h"

enum { PLAYER_NAME_SIZE = 128, FINGERPRINT_DIGITS = 16, SHORT_FINGERPRINT_DIGITS = 6 };

/* By Ending. A game that was left before its end has "quit". */
extern const char *const ending_names[];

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
    char *recipe; /* empty if it was too long to keep */
    uint64_t fingerprint;
} Score;

uint64_t design_fingerprint(const Design *design);

/* The first `digits` of it, in hex. */
Digits fingerprint_text(uint64_t fingerprint, int digits);

/* The result of player `seat`, dated now. */
Score score_of_game(const Game *game, const Design *design, int seat, const char *player,
                    const char *design_name);

void score_write(const Score *score, Buffer *line);

/* From any seat, when several played at one keyboard. */
bool score_is_by(const Score *score, const char *player);
void score_free(Score *score);

#endif
