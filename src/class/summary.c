/* From a board's checked games to what is told of each round, and of each student in it. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "class/results.h"

/* Keeps the bulletin of a very long lesson within the limit on a board's files. */
enum { MOST_STUDENT_LINES = 8000 };

static int by_key(const void *a, const void *b)
{
    return compare_keys(((const StudentResult *)a)->player_key,
                        ((const StudentResult *)b)->player_key);
}

static StudentResult *add_student(RoundSummary *summary, uint64_t player_key, const char *player)
{
    StudentResult student = {player_key, .best = NAN, .median = NAN, .guess = NAN};
    TEXT_SET(student.player, "%s", player);
    APPEND(summary->students, summary->student_count, summary->student_capacity, student);
    return &summary->students[summary->student_count - 1];
}

/* Among the first `count`, which are in order. */
static StudentResult *find_student(RoundSummary *summary, int count, uint64_t player_key)
{
    StudentResult wanted = {.player_key = player_key};
    return count ? bsearch(&wanted, summary->students, (size_t)count, sizeof wanted, by_key) : NULL;
}

/* The games come by student. */
static void add_players(RoundSummary *summary, Scores games, const Results *results)
{
    for (int first = 0, end = 0; first < games.count; first = end) {
        Score *game = &games.items[first];
        while (end < games.count && games.items[end].player_key == game->player_key)
            end++;
        Results own = results_of((Scores){game, .count = end - first});
        StudentResult *student = add_student(summary, game->player_key, game->player);
        student->games = own.counted;
        student->unchecked = own.unchecked;
        student->median = own.medians[summary->measure];
        results_free(&own);
    }
    for (int i = 0; i < results->entrant_count; i++) {
        const Entrant *entrant = &results->entrants[i];
        StudentResult *student =
            find_student(summary, summary->student_count, entrant->best.player_key);
        if (student && entrant->place > 0) {
            student->place = entrant->place;
            student->best = entrant->best.score;
        }
    }
}

static void add_prediction(RoundSummary *summary, const Round *round)
{
    summary->guesses = round->guess_count;
    summary->guessed = round_median_guess(round);
    double forecast = round->forecast.students[round->measure];
    summary->forecast = isfinite(forecast) ? forecast : NAN;
    summary->measured = round->forecast.measured;
    summary->stand_ins = round->forecast.stand_ins;
    bool has_result = isfinite(summary->median);
    Guess *guesses = round_guesses_by_nearness(round, has_result ? summary->median : 0);
    int players = summary->student_count;
    for (int i = 0; i < round->guess_count; i++) {
        StudentResult *student = find_student(summary, players, guesses[i].player_key);
        if (!student)
            student = add_student(summary, guesses[i].player_key, guesses[i].player);
        student->guess = guesses[i].value;
        student->guess_place = has_result ? guesses[i].place : 0;
    }
    if (summary->student_count > players)
        qsort(summary->students, (size_t)summary->student_count, sizeof(StudentResult), by_key);
    free(guesses);
}

RoundSummary round_summary(const Board *board, int index, bool revealed)
{
    const Round *round = board->rounds[index];
    Scores games = board_games_of(board, index);
    Results results = results_of(games);
    RoundSummary summary = {.number = round->number,
                            .title = round_title(round),
                            .measure = round->measure,
                            .players = results.players,
                            .games = results.counted,
                            .unfinished = results.censored,
                            .median = results.medians[round->measure],
                            .guessed = NAN,
                            .forecast = NAN};
    TEXT_SET(summary.id, "%s", round->id);
    add_players(&summary, games, &results);
    if (revealed)
        add_prediction(&summary, round);
    results_free(&results);
    return summary;
}

Bulletin class_summary(const Board *board, LessonState state)
{
    Bulletin bulletin = {.state = state};
    for (int i = 0; i < board->round_count; i++) {
        const Round *round = board->rounds[i];
        if (round->class_number != state.class_number || !round->open)
            continue;
        RoundSummary summary = round_summary(board, i, round->number <= state.revealed);
        APPEND(bulletin.rounds, bulletin.round_count, bulletin.round_capacity, summary);
    }
    return bulletin;
}

Bulletin bulletin_of(const Board *board, LessonState state)
{
    Bulletin bulletin = class_summary(board, state);
    for (int i = bulletin.round_count - 1, lines = 0; i >= 0; i--) {
        lines += bulletin.rounds[i].student_count;
        if (lines > MOST_STUDENT_LINES || (!state.ended && i < bulletin.round_count - 1))
            bulletin.rounds[i].student_count = 0;
    }
    return bulletin;
}
