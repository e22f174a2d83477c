#include "profile/player_forecast.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "profile/player_games.h"
#include "recording/recording.h"

enum {
    FORECASTS_JUDGED = 3, /* the latest ones */
    GAMES_PER_FORECAST = 3,
    FORECAST_GAMES = 101,
};

/* A file that cannot be read is passed over here; `ramplab profile` names it. */
static PlayerGames read_own_games(const char *player, const Mode *mode,
                                  const atomic_bool *cancelled)
{
    char **paths = recordings_list(player);
    PlayerGames games = {.mode = mode};
    for (int i = names_count((const char *const *)paths) - 1; i >= 0 && !is_cancelled(cancelled);
         i--) {
        Recording recording;
        if (!recording_peek(&recording.header, paths[i]) || *recording.header.practice ||
            !recording_read(&recording, paths[i], IGNORE_PROBLEMS))
            continue;
        if (profile_can_use(&recording.timeline))
            player_games_add(&games, recording);
        else
            recording_free(&recording);
    }
    file_list_free(paths);
    return games;
}

static PlayedGame result_of(const Timeline *timeline)
{
    const Player *player = game_player(timeline->game);
    return (PlayedGame){player_seconds(player, timeline_design(timeline)), player->score,
                        timeline->game->ending};
}

void forecast_games(const Design *design, const BotLimits *limits, GameOrder first, int count,
                    double *seconds, double *scores, const atomic_bool *cancelled)
{
    Design *with_bot = memory_copy(design, sizeof *design);
    if (limits)
        with_bot->bots[BOT_AVERAGE] = *limits;
    Trial trial = {.design = with_bot, .bot = limits ? BOT_AVERAGE : BOT_CROWD};
    Simulator *simulator = memory_new(1, sizeof *simulator);
    for (int i = 0; i < count; i++, first.number++) {
        const Outcome *outcome = &simulator->outcome;
        bool ended = !trial.failed && simulator_play(simulator, &trial, first, cancelled) &&
                     outcome->ending != ENDING_NONE;
        seconds[i] = ended ? outcome_seconds(&trial, outcome) : INFINITY;
        scores[i] = ended ? outcome->score : INFINITY;
        simulator_note_failure(simulator, &trial, 0);
    }
    /* The games that did not fail are no fair sample. */
    for (int i = 0; trial.failed && i < count; i++)
        seconds[i] = scores[i] = INFINITY;
    trial_free(&trial);
    simulator_free(simulator);
    free(with_bot);
}

/* NaN if half of the bot's games outlast a forecast, so that it gives no median. */
static double forecast_median(const Design *design, const BotLimits *limits, bool by_score,
                              const atomic_bool *cancelled)
{
    double seconds[FORECAST_GAMES];
    double scores[FORECAST_GAMES];
    forecast_games(design, limits, (GameOrder){.seed = 1, .number = 1, .seconds = PROFILE_SECONDS},
                   FORECAST_GAMES, seconds, scores, cancelled);
    return median_of(by_score ? scores : seconds, FORECAST_GAMES);
}

/* Adds real / forecast - 1 for each of the games that follow the first `seen`. */
static void judge_forecast(const Timeline *const *games, int seen, int count, double *errors,
                           ForecastRecord *record, const atomic_bool *cancelled)
{
    Profile profile = profile_measure(games, seen, cancelled);
    uint64_t forecast_for = 0;
    double forecast = NAN;
    for (int i = seen; i < count && profile.games_needed == 0; i++) {
        const Design *design = timeline_design(games[i]);
        PlayedGame real = result_of(games[i]);
        if (real.ending == ENDING_NONE || !profile_can_use(games[i]))
            continue;
        if (forecast_for != design_fingerprint(design))
            forecast = forecast_median(design, &profile.limits, record->by_score, cancelled);
        forecast_for = design_fingerprint(design);
        if (forecast > 0)
            errors[record->games++] = (record->by_score ? real.score : real.seconds) / forecast - 1;
    }
}

ForecastRecord forecast_record(const Timeline *const *games, int count,
                               const atomic_bool *cancelled)
{
    int last = (count - 1) / GAMES_PER_FORECAST * GAMES_PER_FORECAST;
    int first = max_int(PROFILE_FEWEST_GAMES, last - (FORECASTS_JUDGED - 1) * GAMES_PER_FORECAST);
    int finished_less_died = 0;
    for (int i = first; i < count; i++) {
        Ending ending = games[i]->game->ending;
        finished_less_died += ending == ENDING_LIVES ? -1 : ending != ENDING_NONE;
    }
    ForecastRecord record = {.by_score = finished_less_died > 0};
    double errors[FORECASTS_JUDGED * GAMES_PER_FORECAST];
    for (int seen = first; seen < count && !is_cancelled(cancelled); seen += GAMES_PER_FORECAST)
        judge_forecast(games, seen, min_int(count, seen + GAMES_PER_FORECAST), errors, &record,
                       cancelled);
    if (record.games == 0)
        return record;
    record.off = median_of(errors, record.games);
    for (int i = 0; i < record.games; i++)
        errors[i] = fabs(errors[i]);
    record.typical_error = median_of(errors, record.games);
    return record;
}

Profile player_profile(const char *player, const Mode *mode)
{
    PlayerGames games = read_own_games(player, mode, NULL);
    Profile profile = player_games_profile(&games, NULL);
    player_games_free(&games);
    return profile;
}

PlayerForecast player_forecast(const char *player, const Design *design,
                               const atomic_bool *cancelled)
{
    PlayerGames games = read_own_games(player, design->mode, cancelled);
    const Timeline **timelines = player_games_timelines(&games);
    PlayerForecast forecast = {.profile = profile_measure(timelines, games.count, cancelled),
                               .games = memory_new((size_t)games.count + 1, sizeof(PlayedGame)),
                               .record = forecast_record(timelines, games.count, cancelled)};
    uint64_t fingerprint = design_fingerprint(design);
    for (int i = 0; i < games.count; i++)
        if (games.recordings[games.count - 1 - i].header.fingerprint == fingerprint)
            forecast.games[forecast.game_count++] = result_of(timelines[i]);
    free((void *)timelines);
    player_games_free(&games);
    return forecast;
}

void player_forecast_free(PlayerForecast *forecast)
{
    free(forecast->games);
    *forecast = (PlayerForecast){0};
}
