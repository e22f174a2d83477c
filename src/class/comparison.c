#include "class/results.h"

#include <stdlib.h>

/* Moves `*next` on through a list that is by student, so ask for the students in order. */
static bool has_counted_game(Scores games, int *next, uint64_t player_key)
{
    for (; *next < games.count; ++*next) {
        const Score *game = &games.items[*next];
        if (game->player_key >= player_key && score_ranks(game) && !game->extra)
            return game->player_key == player_key;
    }
    return false;
}

/* Finds the median of those students who are in `others` too, and returns their number. */
static int pair(Scores games, Scores others, RoundMeasure measure, double *median)
{
    Scores paired = {0};
    for (int i = 0, own = 0, other = 0; i < games.count; i++)
        if (has_counted_game(games, &own, games.items[i].player_key) &&
            has_counted_game(others, &other, games.items[i].player_key))
            scores_add(&paired, games.items[i]);
    Results results = results_of(paired);
    int students = results.players;
    *median = results.medians[measure];
    results_free(&results);
    free(paired.items);
    return students;
}

RoundComparison round_comparison(const Board *board, int index)
{
    const Round *round = board->rounds[index];
    Scores games = board_games_of(board, index);
    Design *design = round_design(round);
    RoundComparison best = {.before = NAN, .after = NAN};
    for (int i = index - 1; design && i >= 0; i--) {
        RoundComparison other = {.earlier = board->rounds[i]};
        Design *earlier = rounds_compare(other.earlier, round) ? round_design(other.earlier) : NULL;
        if (!earlier)
            continue;
        other.change = design_change(earlier, design);
        design_free(earlier);
        if (best.earlier && other.change.count >= best.change.count)
            continue;
        Scores before = board_games_of(board, i);
        other.students = pair(before, games, round->measure, &other.before);
        if (pair(games, before, round->measure, &other.after) > 0)
            best = other;
    }
    design_free(design);
    return best;
}
