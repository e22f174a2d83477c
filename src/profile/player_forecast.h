/* What a player's own recordings say of them. Nothing here is shared, so any thread may call it. */
#ifndef RAMPLAB_PROFILE_PLAYER_FORECAST_H
#define RAMPLAB_PROFILE_PLAYER_FORECAST_H

#include "lab/simulator.h"
#include "profile/profile.h"

typedef struct {
    double seconds;
    double score;
    Ending ending;
} PlayedGame;

/* How earlier forecasts did, each on the games that were played after those it had seen. */
typedef struct {
    int games;     /* that were judged; 0 if there are too few yet */
    bool by_score; /* most ran to the design's own end, so scores are compared and not seconds */
    double off;    /* the median of real / forecast - 1: at 0.1 the player did 10% better */
    double typical_error; /* the same without signs, so it includes the luck of single games */
} ForecastRecord;

typedef struct {
    Profile profile;   /* from their ranked games in the design's mode */
    PlayedGame *games; /* those of them that have this design's fingerprint, oldest first */
    int game_count;
    ForecastRecord record;
} PlayerForecast;

/* In these two, `player` is the name given by --name, or NULL for the account's. */
Profile player_profile(const char *player, const Mode *mode);
PlayerForecast player_forecast(const char *player, const Design *design,
                               const atomic_bool *cancelled);
void player_forecast_free(PlayerForecast *forecast);

/*
 * Plays `count` games from `first` on, by a bot with these limits, or with NULL by the crowd. A
 * game that is stopped gets an infinite length and score.
 */
void forecast_games(const Design *design, const BotLimits *limits, GameOrder first, int count,
                    double *seconds, double *scores, const atomic_bool *cancelled);

/* The games are as for profile_measure. */
ForecastRecord forecast_record(const Timeline *const *games, int count,
                               const atomic_bool *cancelled);

#endif
