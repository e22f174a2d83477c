/* Recordings from files and folders, sorted into each player's games of each mode. */
#ifndef RAMPLAB_PROFILE_PLAYER_GAMES_H
#define RAMPLAB_PROFILE_PLAYER_GAMES_H

#include "profile/profile.h"
#include "recording/recording.h"

typedef struct {
    char player[PLAYER_NAME_SIZE];
    const Mode *mode;
    Recording recordings[PROFILE_MOST_GAMES]; /* the latest, newest first */
    int count;
} PlayerGames;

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

Profile player_games_profile(const PlayerGames *games, const atomic_bool *cancelled);

#endif
