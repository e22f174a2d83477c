#include "class/teacher.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "lab/batch.h"
#include "profile/player_forecast.h"
#include "profile/player_games.h"

enum {
    CLASS_GAMES = 400, /* shared among the students */
    LEAST_GAMES_EACH = 4,
    CROWD_GAMES = 400,
    LONGEST_GAME_SECONDS = 600,
};

/* A share of the work is one student's games. After the last student's comes the crowd's. */
struct RoundForecaster {
    BoardRecordings recordings;
    Design *design;
    Scores played; /* by student and date, without design lines */
    int *starts;   /* where each student's are in that, and then where they end */
    int students;
    int games_each;
    double *outcomes[ROUND_MEASURES]; /* the crowd's first; infinite where the cap stopped a game */
    atomic_int claimed;
    atomic_int finished;
    atomic_int measured;
    Task tasks[MOST_JOBS];
};

static int by_player_and_date(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    int order = compare_keys(left->player_key, right->player_key);
    return order ? order : strcmp(left->date, right->date);
}

static void list_earlier_games(RoundForecaster *forecaster, const Board *board)
{
    Scores *played = &forecaster->played;
    for (int i = 0; i < board->scores.count; i++) {
        Score score = board->scores.items[i];
        const Round *its = board_round_of(board, &score);
        score.design_line = NULL;
        if (its && its->class_number == board->class_number && !score_is_unchecked(&score) &&
            score.ending != ENDING_NONE)
            scores_add(played, score);
    }
    if (played->count > 1)
        qsort(played->items, (size_t)played->count, sizeof(Score), by_player_and_date);
    forecaster->starts = memory_new((size_t)played->count + 1, sizeof(int));
    for (int i = 1; i <= played->count; i++)
        if (i == played->count || played->items[i].player_key != played->items[i - 1].player_key)
            forecaster->starts[++forecaster->students] = i;
}

static Profile measure(const RoundForecaster *forecaster, int student, const atomic_bool *cancelled)
{
    PlayerGames games = {.mode = forecaster->design->mode};
    Recording game;
    for (int i = forecaster->starts[student + 1] - 1;
         i >= forecaster->starts[student] && games.count < PROFILE_MOST_GAMES; i--)
        if (board_recording_read(&forecaster->recordings, &forecaster->played.items[i], &game) ==
            CHECK_PASSED)
            player_games_add(&games, game);
    Profile profile = player_games_profile(&games, cancelled);
    player_games_free(&games);
    return profile;
}

static void do_shares(void *context, const atomic_bool *cancelled)
{
    RoundForecaster *forecaster = context;
    for (int share;
         !is_cancelled(cancelled) && (share = forecaster->claimed++) <= forecaster->students;) {
        bool is_crowd = share == forecaster->students;
        Profile profile = is_crowd ? (Profile){0} : measure(forecaster, share, cancelled);
        bool measured = !is_crowd && profile.games_needed == 0;
        int first = is_crowd ? 0 : CROWD_GAMES + share * forecaster->games_each;
        forecast_games(forecaster->design, measured ? &profile.limits : NULL,
                       (GameOrder){1, first + 1, LONGEST_GAME_SECONDS},
                       is_crowd ? CROWD_GAMES : forecaster->games_each,
                       forecaster->outcomes[MEASURE_SECONDS] + first,
                       forecaster->outcomes[MEASURE_SCORE] + first, cancelled);
        forecaster->measured += measured;
        forecaster->finished++;
    }
}

RoundForecaster *round_forecaster_start(const Board *board, const Design *design, int jobs)
{
    RoundForecaster *forecaster = memory_new(1, sizeof *forecaster);
    forecaster->recordings = board_recordings_list(board->folder);
    forecaster->design = design_copy(design);
    list_earlier_games(forecaster, board);
    int students = forecaster->students;
    forecaster->games_each = max_int(LEAST_GAMES_EACH, CLASS_GAMES / max_int(1, students));
    int games = CROWD_GAMES + students * forecaster->games_each;
    for (int i = 0; i < ROUND_MEASURES; i++)
        forecaster->outcomes[i] = memory_new((size_t)games, sizeof(double));
    for (int i = 0; i < clamp_int(jobs, 1, min_int(MOST_JOBS, students + 1)); i++)
        task_start(&forecaster->tasks[i], do_shares, forecaster);
    if (!forecaster->tasks->running)
        do_shares(forecaster, NULL);
    return forecaster;
}

double round_forecaster_progress(const RoundForecaster *forecaster)
{
    return (double)forecaster->finished / (forecaster->students + 1);
}

RoundForecast round_forecaster_finish(RoundForecaster *forecaster)
{
    for (int i = 0; i < MOST_JOBS; i++)
        task_wait(&forecaster->tasks[i]);
    RoundForecast forecast = {.measured = forecaster->measured,
                              .stand_ins = forecaster->students - forecaster->measured};
    for (int i = 0; i < ROUND_MEASURES; i++) {
        double *outcomes = forecaster->outcomes[i];
        forecast.students[i] = forecast.crowd[i] = median_of(outcomes, CROWD_GAMES);
        if (forecast.measured > 0)
            forecast.students[i] =
                median_of(outcomes + CROWD_GAMES, forecaster->students * forecaster->games_each);
    }
    round_forecaster_cancel(forecaster);
    return forecast;
}

void round_forecaster_cancel(RoundForecaster *forecaster)
{
    if (!forecaster)
        return;
    for (int i = 0; i < MOST_JOBS; i++)
        task_cancel(&forecaster->tasks[i]);
    for (int i = 0; i < ROUND_MEASURES; i++)
        free(forecaster->outcomes[i]);
    free(forecaster->starts);
    scores_free(&forecaster->played);
    design_free(forecaster->design);
    board_recordings_free(&forecaster->recordings);
    free(forecaster);
}
