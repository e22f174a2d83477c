/* One player's best score under each fingerprint: all that play needs of the score file. */
#ifndef RAMPLAB_SCORES_BESTS_H
#define RAMPLAB_SCORES_BESTS_H

#include <stdint.h>

#include "base/problems.h"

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
