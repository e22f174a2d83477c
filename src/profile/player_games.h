/* Recordings from files and folders, sorted into each player's games of each mode. */
#ifndef RAMPLAB_PROFILE_PLAYER_GAMES_H
#define RAMPLAB_PROFILE_PLAYER_GAMES_H

#include "profile/profile.h"
#include "recording/recording.h"

typedef struct {
    char player[PLAYER_NAME_SIZE];
    const Mode *mode;
    Recording *recordings; /* newest first */
    int count;
    int capacity;
} PlayerGames;

/* Takes over a game that is older than the rest, and keeps it if it is of their mode. */
void player_games_add(PlayerGames *games, Recording recording);
void player_games_free(PlayerGames *games);

/* A new array, oldest first. */
const Timeline **player_games_timelines(const PlayerGames *games);
Profile player_games_profile(const PlayerGames *games, const atomic_bool *cancelled);

/* A zeroed PlayerList is an empty one. */
typedef struct {
    PlayerGames *items; /* by player, then by mode */
    int count;
    int capacity;
    int left_out; /* practice, games of several players, and games with no press */
} PlayerList;

/*
 * `paths` are recordings or folders, which are searched `depth` levels down: at 1, only their own
 * files. A bad file in a folder is a warning. Unless `player` is NULL, only their games are kept.
 */
void player_list_read(PlayerList *list, const char *const *paths, int count, int depth,
                      const char *player, Problems *problems);
void player_list_free(PlayerList *list);

#endif
