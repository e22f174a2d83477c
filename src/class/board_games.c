/* From the lines of a board's files to its games: each once, with its part in its round. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "class/board.h"

typedef struct {
    const Score *score;
    int order; /* in the files, which settles games of one second */
} ScoreLine;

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
    const ScoreLine *left = a;
    const ScoreLine *right = b;
    int order = compare_keys(left->score->game_key, right->score->game_key);
    order = order ? order : compare_keys(left->score->check, right->score->check);
    return order ? order : left->order - right->order;
}

static int by_round_and_student(const Score *left, const Score *right)
{
    return left->round != right->round ? left->round - right->round
                                       : compare_keys(left->player_key, right->player_key);
}

static int by_round_student_and_date(const void *a, const void *b)
{
    const ScoreLine *left = a;
    const ScoreLine *right = b;
    int order = by_round_and_student(left->score, right->score);
    order = order ? order : strcmp(left->score->date, right->score->date);
    return order ? order : left->order - right->order;
}

static int drop_copies(ScoreLine *lines, int count)
{
    qsort(lines, (size_t)count, sizeof *lines, by_game);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || lines[i].score->game_key != lines[kept - 1].score->game_key)
            lines[kept++] = lines[i];
    return kept;
}

/* A game that was left goes on later, so it gives way to a line that has come further. */
static bool replaces(const Score *later, const Score *earlier)
{
    return !earlier || (earlier->ending == ENDING_NONE &&
                        (later->ending != ENDING_NONE || later->seconds > earlier->seconds));
}

/*
 * Adds one student's games of one round. Those who lose soonest play most, and would drag the
 * medians down, so only the first game with each seed is counted.
 */
static void add_games(Board *board, const ScoreLine *lines, int count)
{
    const Round *round = board_round_of(board, lines->score);
    const Score *counted[ROUND_SEEDS] = {0};
    for (int i = 0; round && i < count; i++) {
        const Score *game = lines[i].score;
        const Score **slot = &counted[round_seed_index(round, game->fingerprint, game->seed)];
        if (game->check == CHECK_PASSED && replaces(game, *slot))
            *slot = game;
    }
    for (int i = 0; i < count; i++) {
        Score game = *lines[i].score;
        if (round && round->checked)
            game.extra =
                counted[round_seed_index(round, game.fingerprint, game.seed)] != lines[i].score;
        else
            game.extra = round && i >= ROUND_SEEDS;
        if (!(game.extra && game.check == CHECK_PASSED && game.ending == ENDING_NONE))
            scores_add(&board->scores, game);
    }
}

void board_gather_games(Board *board)
{
    int capacity = 0;
    int count = 0;
    ScoreLine *lines = memory_reserve(NULL, &capacity, 1, sizeof *lines);
    for (int i = 0; i < board->file_count && !board->overfull; i++) {
        const Scores *scores = &board->files[i].scores;
        lines = memory_reserve(lines, &capacity, count + scores->count, sizeof *lines);
        for (int k = 0; k < scores->count; k++, count++) {
            Score *score = &scores->items[k];
            score->round = board_find_round(board, score->fingerprint, score->seed);
            bool checked = score->round && board_round_of(board, score)->checked;
            if (!checked || score->check == CHECK_NONE)
                score->check = checked ? CHECK_DUE : CHECK_NONE;
            lines[count] = (ScoreLine){score, count};
        }
    }
    count = drop_copies(lines, count);
    qsort(lines, (size_t)count, sizeof *lines, by_round_student_and_date);
    board->scores.count = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && by_round_and_student(lines[first].score, lines[end].score) == 0)
            end++;
        add_games(board, &lines[first], end - first);
    }
    free(lines);
}
