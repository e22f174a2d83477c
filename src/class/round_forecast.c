#include "class/round_forecast.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "class/board_recordings.h"
#include "lab/batch.h"
#include "profile/player_forecast.h"

static const atomic_bool never; /* work that is not a task cannot be cancelled */

enum {
    CLASS_GAMES = 400, /* shared among the students */
    LEAST_GAMES_EACH = 4,
    CROWD_GAMES = 400,
    LONGEST_GAME_SECONDS = 600,
};

/* One student's share of the work, or with no games of their own, the crowd's. */
typedef struct {
    const Score *played; /* oldest first */
    int played_count;
    int first_game;
    int games;
    bool measured;
} Share;

struct RoundForecaster {
    BoardRecordings recordings;
    Design *design;
    Scores played; /* by student, without design lines */
    Share *shares; /* the crowd's comes first */
    int share_count;
    int game_count;
    double *outcomes[ROUND_MEASURES]; /* by game; infinite where the cap stopped it */
    atomic_int claimed;
    atomic_int finished;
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
}

static void plan_shares(RoundForecaster *forecaster)
{
    const Scores *played = &forecaster->played;
    Share *shares = forecaster->shares = memory_new((size_t)played->count + 1, sizeof(Share));
    int students = 0;
    for (int i = 0; i < played->count; i++) {
        if (i == 0 || played->items[i].player_key != played->items[i - 1].player_key)
            shares[++students].played = &played->items[i];
        shares[students].played_count++;
    }
    forecaster->share_count = students + 1;
    for (int i = 0; i <= students; i++) {
        shares[i].first_game = forecaster->game_count;
        shares[i].games = i == 0 ? CROWD_GAMES : max_int(LEAST_GAMES_EACH, CLASS_GAMES / students);
        forecaster->game_count += shares[i].games;
    }
    for (int i = 0; i < ROUND_MEASURES; i++)
        forecaster->outcomes[i] = memory_new((size_t)forecaster->game_count, sizeof(double));
}

static Profile measure(RoundForecaster *forecaster, const Share *share,
                       const atomic_bool *cancelled)
{
    Recording *recordings = memory_new(PROFILE_MOST_GAMES, sizeof(Recording));
    const Timeline *games[PROFILE_MOST_GAMES];
    int count = 0;
    for (int i = max_int(0, share->played_count - PROFILE_MOST_GAMES); i < share->played_count;
         i++) {
        Recording *recording = &recordings[count];
        if (board_recording_read(&forecaster->recordings, &share->played[i], recording) !=
            CHECK_PASSED)
            continue;
        if (timeline_design(&recording->timeline)->mode == forecaster->design->mode)
            games[count++] = &recording->timeline;
        else
            recording_free(recording);
    }
    Profile profile = profile_measure(games, count, cancelled);
    for (int i = 0; i < count; i++)
        recording_free(&recordings[i]);
    free(recordings);
    return profile;
}

static void do_shares(void *context, const atomic_bool *cancelled)
{
    RoundForecaster *forecaster = context;
    for (int next; !*cancelled && (next = forecaster->claimed++) < forecaster->share_count;) {
        Share *share = &forecaster->shares[next];
        Profile profile = measure(forecaster, share, cancelled);
        share->measured = profile.games_needed == 0;
        forecast_games(forecaster->design, share->measured ? &profile.limits : NULL,
                       (GameOrder){1, share->first_game + 1, LONGEST_GAME_SECONDS}, share->games,
                       forecaster->outcomes[MEASURE_SECONDS] + share->first_game,
                       forecaster->outcomes[MEASURE_SCORE] + share->first_game, cancelled);
        forecaster->finished++;
    }
}

RoundForecaster *round_forecaster_start(const Board *board, const Design *design, int jobs)
{
    RoundForecaster *forecaster = memory_new(1, sizeof *forecaster);
    forecaster->recordings = board_recordings_list(board->folder);
    forecaster->design = design_copy(design);
    list_earlier_games(forecaster, board);
    plan_shares(forecaster);
    for (int i = 0; i < clamp_int(jobs, 1, min_int(MOST_JOBS, forecaster->share_count)); i++)
        task_start(&forecaster->tasks[i], do_shares, forecaster);
    if (!forecaster->tasks->running)
        do_shares(forecaster, &never);
    return forecaster;
}

double round_forecaster_progress(const RoundForecaster *forecaster)
{
    return (double)forecaster->finished / forecaster->share_count;
}

static RoundForecast sum_up(RoundForecaster *forecaster)
{
    RoundForecast forecast = {0};
    for (int i = 1; i < forecaster->share_count; i++)
        ++*(forecaster->shares[i].measured ? &forecast.measured : &forecast.stand_ins);
    for (int i = 0; i < ROUND_MEASURES; i++) {
        double *outcomes = forecaster->outcomes[i];
        forecast.crowd[i] = median_of(outcomes, CROWD_GAMES);
        forecast.students[i] =
            forecast.measured == 0
                ? forecast.crowd[i]
                : median_of(outcomes + CROWD_GAMES, forecaster->game_count - CROWD_GAMES);
    }
    return forecast;
}

static void free_forecaster(RoundForecaster *forecaster)
{
    for (int i = 0; i < ROUND_MEASURES; i++)
        free(forecaster->outcomes[i]);
    free(forecaster->shares);
    scores_free(&forecaster->played);
    design_free(forecaster->design);
    board_recordings_free(&forecaster->recordings);
    free(forecaster);
}

RoundForecast round_forecaster_finish(RoundForecaster *forecaster)
{
    for (int i = 0; i < MOST_JOBS; i++)
        task_wait(&forecaster->tasks[i]);
    RoundForecast forecast = sum_up(forecaster);
    free_forecaster(forecaster);
    return forecast;
}

void round_forecaster_cancel(RoundForecaster *forecaster)
{
    if (!forecaster)
        return;
    for (int i = 0; i < MOST_JOBS; i++)
        task_cancel(&forecaster->tasks[i]);
    free_forecaster(forecaster);
}
