#include "scores/file.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

static int compare_bests(const void *a, const void *b)
{
    const Best *left = a;
    const Best *right = b;
    int order = compare_keys(left->fingerprint, right->fingerprint);
    return order ? order : compare_doubles(&right->score, &left->score);
}

static void drop_beaten_scores(Bests *bests)
{
    if (bests->count == 0)
        return;
    qsort(bests->items, (size_t)bests->count, sizeof(Best), compare_bests);
    int kept = 1;
    for (int i = 1; i < bests->count; i++)
        if (bests->items[i].fingerprint != bests->items[kept - 1].fingerprint)
            bests->items[kept++] = bests->items[i];
    bests->count = kept;
}

void bests_add(Bests *bests, uint64_t fingerprint, double score)
{
    /* Half of the room is left free, so that sorting is rare. */
    if (bests->count == bests->capacity) {
        drop_beaten_scores(bests);
        bests->items =
            memory_reserve(bests->items, &bests->capacity, 2 * bests->count + 1, sizeof(Best));
    }
    bests->items[bests->count++] = (Best){fingerprint, score};
}

double bests_find(const Bests *bests, uint64_t fingerprint)
{
    double best = NAN;
    for (int i = 0; i < bests->count; i++)
        if (bests->items[i].fingerprint == fingerprint)
            best = fmax(best, bests->items[i].score);
    return best;
}

typedef struct {
    Bests *bests;
    const char *player;
} Search;

static void take_if_own(void *context, Score score)
{
    const Search *search = context;
    if (score_is_by(&score, search->player))
        bests_add(search->bests, score.fingerprint, score.score);
    score_free(&score);
}

void bests_read(Bests *bests, const char *player, Problems *notes)
{
    own_scores_visit(take_if_own, &(Search){bests, player}, notes);
}

void bests_free(Bests *bests)
{
    free(bests->items);
    *bests = (Bests){0};
}
