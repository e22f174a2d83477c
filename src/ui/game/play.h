/* A game on screen: it ties the stepper to the clock, and to a person or a bot. */
#ifndef RAMPLAB_UI_GAME_PLAY_H
#define RAMPLAB_UI_GAME_PLAY_H

#include "ui/game/history.h"

typedef enum { PLAY_CARD, PLAY_COUNTING_IN, PLAY_RUNNING, PLAY_PAUSED, PLAY_OVER } PlayState;

enum { PERSON = -1 };

typedef struct {
    Game *game;
    Bot *bot; /* NULL while a person plays */
    PlayState state;
    double since;   /* when the state began */
    double stepped; /* the time that the current frame stands for */
    double time_scale;
    History histories[MOST_PLAYERS];
    const char *pause_reason; /* NULL for a pause that the player asked for */
    uint32_t pending_key;     /* paused by this key, which acts if it is pressed again */
    bool stepping;            /* paused, and going a frame at a time */
    const char *unrecorded;   /* why the score will not be kept; NULL if it will */
    bool recorded;
    bool steering; /* by the mouse */
    double best;   /* before this game; NaN if there is none */
} Play;

/* Opens on the card, or running if a bot plays. Keeps the time scale and who plays. */
void play_new_game(Play *play, const Design *design, uint32_t seed, double now);
void play_free(Play *play);

/* `who` is a BotKind, or PERSON. */
void play_hand_to(Play *play, const Design *design, int who, double now);
int play_who(const Play *play);

void play_resume(Play *play, double now);
void play_pause(Play *play, const Design *design, const char *reason, double now);
bool play_is_live(const Play *play);

/* Steps up to `now`. Returns whether anything happened. */
bool play_advance(Play *play, const Design *design, double now);
void play_step_once(Play *play, const Design *design, double now);

/* When play_advance next has something to do; infinite while all is still. */
double play_deadline(const Play *play, const Design *design, double now);

/* A person's action, which took `lag` seconds to get here. */
void play_act(Play *play, const Design *design, Action action, double lag, double now);
void play_set_time_scale(Play *play, double scale);
void play_disqualify(Play *play, const char *why);

/* 3, 2, then 1. */
int play_count_in(const Play *play, double now);

/* Whether a bot's game has been over for long enough to start the next. */
bool play_wants_restart(const Play *play, double now);

#endif
