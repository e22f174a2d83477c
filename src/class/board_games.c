/* From the lines of a board's files to its games: each once, with its part in its round. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "class/board.h"

int board_find_round(const Board *board, uint64_t fingerprint, uint32_t seed)
{
    int round = board->round_count;
    while (round > 0 && round_seed_index(board->rounds[round - 1], fingerprint, seed) < 0)
        round--;
    return round;
}

Scores board_games_of(const Board *board, int index)
{
    Scores games = {0};
    for (int i = 0; i < board->scores.count; i++)
        if (board->scores.items[i].round == index + 1 && games.count++ == 0)
            games.items = &board->scores.items[i];
    return games;
}

/* Of copies, one that has passed its check comes first. */
static int by_game(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    int order = compare_keys(left->game_key, right->game_key);
    order = order ? order : compare_keys(left->check, right->check);
    return order ? order : left->order - right->order;
}

static int by_round_and_student(const Score *left, const Score *right)
{
    return left->round != right->round ? left->round - right->round
                                       : compare_keys(left->player_key, right->player_key);
}

static int by_round_student_and_date(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    int order = by_round_and_student(left, right);
    order = order ? order : strcmp(left->date, right->date);
    return order ? order : left->order - right->order;
}

static void drop_copies(Scores *games)
{
    qsort(games->items, (size_t)games->count, sizeof(Score), by_game);
    int kept = 1;
    for (int i = 1; i < games->count; i++)
        if (games->items[i].game_key != games->items[kept - 1].game_key)
            games->items[kept++] = games->items[i];
    games->count = kept;
}

/* A game that was left goes on later, so it gives way to a line that has come further. */
static bool replaces(const Score *later, const Score *earlier)
{
    return !earlier || (earlier->ending == ENDING_NONE &&
                        (later->ending != ENDING_NONE || later->seconds > earlier->seconds));
}

/*
 * Takes one student's games of one round. Those who lose soonest play most, and would drag the
 * medians down, so only the first game with each seed is counted.
 */
static void mark_extras(const Round *round, Score *games, int count)
{
    Score *counted[ROUND_SEEDS] = {0};
    for (Score *game = games; round && game < games + count; game++) {
        Score **slot = &counted[round_seed_index(round, game->fingerprint, game->seed)];
        game->extra = round->checked || game - games >= ROUND_SEEDS;
        if (game->check == CHECK_PASSED && replaces(game, *slot))
            *slot = game;
    }
    for (int seed = 0; seed < ROUND_SEEDS; seed++)
        if (counted[seed])
            counted[seed]->extra = false;
}

void board_gather_games(Board *board)
{
    Scores *games = &board->scores;
    games->count = 0;
    for (int i = 0; i < board->file_count && !board->overfull; i++) {
        for (int k = 0; k < board->files[i].scores.count; k++) {
            Score *score = &board->files[i].scores.items[k];
            score->order = games->count;
            score->round = board_find_round(board, score->fingerprint, score->seed);
            bool checked = score->round && board_round_of(board, score)->checked;
            if (!checked || score->check == CHECK_NONE)
                score->check = checked ? CHECK_DUE : CHECK_NONE;
            scores_add(games, *score);
        }
    }
    if (games->count == 0)
        return;
    drop_copies(games);
    qsort(games->items, (size_t)games->count, sizeof(Score), by_round_student_and_date);
    Score *last = games->items + games->count;
    games->count = 0;
    for (Score *first = games->items, *end = first; first < last; first = end) {
        while (end < last && by_round_and_student(first, end) == 0)
            end++;
        mark_extras(board_round_of(board, first), first, (int)(end - first));
        for (const Score *game = first; game < end; game++)
            if (!(game->extra && game->check == CHECK_PASSED && game->ending == ENDING_NONE))
                games->items[games->count++] = *game;
    }
}
