/*
 * A game in progress. Stepping does no I/O and touches no global, and but for a script's state it
 * is a plain value. People, bots and tests all drive it by game_act and game_step.
 */
#ifndef RAMPLAB_ENGINE_GAME_H
#define RAMPLAB_ENGINE_GAME_H

#include <stddef.h>

#include "base/random.h"
#include "engine/attachment.h"
#include "engine/design.h"
#include "engine/input.h"

typedef enum {
    ENDING_NONE,
    ENDING_LIVES,
    ENDING_TIME,
    ENDING_TURNS,
    ENDING_FINISH, /* the game says that it is won */
    ENDING_ERROR,  /* a step failed, so there is no result: see game_error */
} Ending;

/* By Ending. A game that was left before its end has "quit". */
extern const char *const ending_names[];

typedef struct {
    uint32_t seed;
    int frame; /* the last one stepped, over all players */
    Ending ending;
    int current; /* whose keyboard it is */
    Player players[MOST_PLAYERS];
    int lives[MOST_PLAYERS];
    int warm_up_misses[MOST_PLAYERS]; /* those of each player's misses that cost no life for it */
    Ending endings[MOST_PLAYERS];
    Steering steering;
    Levers levers;
    double levers_position;
    Random spawns;
    bool smooth;    /* design_is_smooth, which is too slow to ask at every spawn */
    bool spawn_due; /* in this frame */
    int last_spawn;
    int quiet_until;  /* no spawn or ending is due before this frame of the player's; 0 if unsure */
    int turns_before; /* the current player's, when the turn on screen began */
    int lives_given;  /* game.lives when it was last read */
    int frames_unsettled;   /* in a prediction: the last frames, which a late key could still change
                             */
    Ending declared;        /* by the mode, for the current player */
    Attachment *attachment; /* may be NULL; it stays with this Game through starts and copies */
    max_align_t field[];    /* the mode's own state */
} Game;

/* Allocates a game for the design's mode, and starts it. */
Game *game_new(const Design *design, uint32_t seed);
void game_free(Game *game);
size_t game_size(const Design *design);

/* Makes `to` a copy of `from`, and returns it. With NULL for `to`, it allocates one. */
Game *game_copy(Game *to, const Game *from, const Design *design);

void game_start(Game *game, const Design *design, uint32_t seed);

void game_act(Game *game, const Design *design, Action action);
void game_step(Game *game, const Design *design);

/* Steps once, and then on to `frame` while nothing spawns, is hit or missed, or changes level. */
void game_step_until(Game *game, const Design *design, int frame);

/* Carries the game on under a design with other values, none of them one that `restarts`. */
void game_adapt(Game *game, const Design *design);

/* Puts the player at `position` by hand. A rule with a `position` will take them back. */
void game_jump(Game *game, const Design *design, double position);

/* For modes: report an attempt. Its points are paid at the multiplier in force, and returned. */
double game_hit(Game *game, const Design *design, double points);
double game_miss(Game *game, const Design *design, double points);

/* For modes: the player has won or lost, whatever their lives. */
static inline void game_declare(Game *game, Ending ending)
{
    game->declared = game->declared ? game->declared : ending;
    game->quiet_until = 0;
}

/* Why its script has failed, in a step, in drawing or for a bot; NULL if it has not. */
static inline const GameError *game_error(const Game *game)
{
    return game->attachment && *game->attachment->error.cause ? &game->attachment->error : NULL;
}

/* Lets the drawing and the bots try again. An error that has ended the game stays. */
static inline void game_forget_error(const Game *game)
{
    if (game->attachment && game->ending != ENDING_ERROR)
        *game->attachment->error.cause = '\0';
}

/* A prediction makes no miss, since a key that is on its way could undo it. Modes ask first. */
static inline bool game_can_miss(const Game *game)
{
    return game->frames_unsettled == 0;
}

/* Seconds for which a miss still costs no life; 0 once the warm-up is over. */
static inline double game_warm_up_left(const Game *game, const Design *design)
{
    double played = player_seconds(&game->players[game->current], design);
    return fmax(0, design->game.warm_up_seconds - played);
}

/* For modes with turns: once an attempt has been shown, asks for the next. */
void game_next_attempt(Game *game, const Design *design);

/* The player with the most points; of equals, the first. */
int game_leader(const Game *game, const Design *design);

static inline const Player *game_player(const Game *game)
{
    return &game->players[game->current];
}

static inline int game_lives(const Game *game)
{
    return game->lives[game->current];
}

static inline bool game_over(const Game *game)
{
    return game->ending != ENDING_NONE;
}

/* Seconds since `frame`, for effects that fade. */
static inline double game_since(const Game *game, const Design *design, int frame)
{
    return (double)(game->frame - frame) / design->game.fps;
}

/* Random numbers for decoration, the same each time that `item` asks. */
static inline Random game_decoration(const Game *game, int item)
{
    return random_stream(random_game_seed(game->seed, item), STREAM_DECORATION);
}

#endif
