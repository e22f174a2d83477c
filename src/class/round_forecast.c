#include "class/round_forecast.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/task.h"
#include "base/text.h"
#include "class/board_recordings.h"
#include "lab/batch.h"
#include "lab/simulator.h"
#include "profile/profile.h"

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
    char *folder;
    char **recordings;
    Design *design;
    Scores played; /* by student, without design lines */
    Share *shares; /* the crowd's comes first */
    int share_count;
    int game_count;
    double *outcomes[ROUND_MEASURES]; /* by game; infinite where the cap stopped it */
    atomic_int claimed;
    atomic_int finished;
    atomic_bool cancelled;
    pthread_t threads[MOST_JOBS];
    int thread_count;
};

static int by_player_and_date(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    int order = text_compare(left->player, right->player);
    return order ? order : strcmp(left->date, right->date);
}

static void list_earlier_games(RoundForecaster *forecaster, const Board *board, const Round *round)
{
    Scores *played = &forecaster->played;
    for (int i = 0; i < board->scores.count; i++) {
        Score score = board->scores.items[i];
        const Round *its = board_round_of(board, &score);
        score.design_line = NULL;
        if (its && its->class_number == round->class_number && its->number < round->number &&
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
        if (i == 0 || !text_same(played->items[i].player, played->items[i - 1].player))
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

static Profile measure(RoundForecaster *forecaster, const Share *share)
{
    Recording *recordings = memory_new(PROFILE_MOST_GAMES, sizeof(Recording));
    const Timeline *games[PROFILE_MOST_GAMES];
    int count = 0;
    for (int i = max_int(0, share->played_count - PROFILE_MOST_GAMES); i < share->played_count;
         i++) {
        Recording *recording = &recordings[count];
        if (!board_recording_read(forecaster->folder, forecaster->recordings, &share->played[i],
                                  recording))
            continue;
        if (timeline_design(&recording->timeline)->mode == forecaster->design->mode)
            games[count++] = &recording->timeline;
        else
            recording_free(recording);
    }
    Profile profile = profile_measure(games, count, &forecaster->cancelled);
    for (int i = 0; i < count; i++)
        recording_free(&recordings[i]);
    free(recordings);
    return profile;
}

static void do_share(RoundForecaster *forecaster, Share *share, Simulator *simulator)
{
    Design design = *forecaster->design;
    Profile profile = measure(forecaster, share);
    share->measured = profile.games_needed == 0;
    if (share->measured)
        design.bots[BOT_AVERAGE] = profile.limits;
    Trial trial = {&design, .bot = share->measured ? BOT_AVERAGE : BOT_CROWD};
    for (int game = share->first_game; game < share->first_game + share->games; game++) {
        if (!simulator_play(simulator, &trial, (GameOrder){1, game + 1, LONGEST_GAME_SECONDS},
                            &forecaster->cancelled))
            return;
        const Outcome *outcome = &simulator->outcome;
        bool ended = outcome->ending != ENDING_NONE;
        forecaster->outcomes[MEASURE_SECONDS][game] =
            ended ? outcome_seconds(&trial, outcome) : INFINITY;
        forecaster->outcomes[MEASURE_SCORE][game] = ended ? outcome->score : INFINITY;
    }
}

static void do_shares(RoundForecaster *forecaster)
{
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (int share; !forecaster->cancelled && (share = atomic_fetch_add(&forecaster->claimed, 1)) <
                                                  forecaster->share_count;) {
        do_share(forecaster, &forecaster->shares[share], simulator);
        atomic_fetch_add(&forecaster->finished, 1);
    }
    simulator_free(simulator);
    free(simulator);
}

/* Students on the same host may still be playing, and come first. */
static void *work(void *forecaster)
{
    thread_lower_priority();
    do_shares(forecaster);
    return NULL;
}

RoundForecaster *round_forecaster_start(const Board *board, const Round *round,
                                        const Design *design, int jobs)
{
    RoundForecaster *forecaster = memory_new(1, sizeof *forecaster);
    forecaster->folder = memory_string(board->folder);
    forecaster->recordings = board_recordings_list(board->folder);
    forecaster->design = design_copy(design);
    list_earlier_games(forecaster, board, round);
    plan_shares(forecaster);

    for (int i = 0; i < min_int(min_int(jobs, MOST_JOBS), forecaster->share_count); i++)
        if (thread_start(&forecaster->threads[forecaster->thread_count], work, forecaster))
            forecaster->thread_count++;
    if (forecaster->thread_count == 0)
        do_shares(forecaster);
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

RoundForecast round_forecaster_finish(RoundForecaster *forecaster)
{
    for (int i = 0; i < forecaster->thread_count; i++)
        pthread_join(forecaster->threads[i], NULL);
    RoundForecast forecast = forecaster->cancelled ? round_no_forecast() : sum_up(forecaster);
    for (int i = 0; i < ROUND_MEASURES; i++)
        free(forecaster->outcomes[i]);
    free(forecaster->shares);
    scores_free(&forecaster->played);
    design_free(forecaster->design);
    file_list_free(forecaster->recordings);
    free(forecaster->folder);
    free(forecaster);
    return forecast;
}

void round_forecaster_cancel(RoundForecaster *forecaster)
{
    if (!forecaster)
        return;
    forecaster->cancelled = true;
    round_forecaster_finish(forecaster);
}
