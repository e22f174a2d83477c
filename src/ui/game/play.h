/* A game on screen: it ties a timeline to the clock, and to a person or a bot. */
#ifndef RAMPLAB_UI_GAME_PLAY_H
#define RAMPLAB_UI_GAME_PLAY_H

#include "engine/timeline.h"
#include "ui/game/history.h"

typedef enum { PLAY_CARD, PLAY_COUNTING_IN, PLAY_RUNNING, PLAY_PAUSED, PLAY_OVER } PlayState;

enum { PERSON = -1, MOST_LAG_SECONDS = 5, COUNT_IN_BEATS = 3 };

/* A zeroed Play has no game. */
typedef struct {
    Timeline timeline; /* its game is behind `frame` by the lag */
    int frame;         /* on screen */
    const Game *shown; /* at that frame */
    History histories[MOST_PLAYERS];
    Bot *bot; /* NULL while a person plays */

    PlayState state;
    double since;   /* when the state began */
    double stepped; /* the time that `frame` stands for */
    double time_scale;
    double lag;         /* seconds from a frame's leaving to a key's arriving; the caller sets it */
    double last_action; /* in frames; no action is put before an earlier one */

    const char *pause_note; /* hints, as ui_hints takes them; NULL for a plain pause */
    bool interrupted;       /* the pause was not asked for */
    GameError error;        /* has a cause while it waits for its script to be mended */
    bool stepping;          /* paused, and going a frame at a time */
    bool card_closed;       /* the one before the game, or after it */
    bool held[ACT_FIRE + 1];
    bool took_held_keys; /* those that were down when the state began */
    bool follows_mouse;
    bool claims_keys; /* the player has started it since a pane last took the focus */

    const char *practice; /* why the game will not be ranked; NULL if it will */
    bool person_played;
    bool saved;
    double best; /* before this game; NaN if there is none */
} Play;

static inline const Design *play_design(const Play *play)
{
    return timeline_design(&play->timeline);
}

/* Why its script cannot go on; NULL if it can. */
static inline const GameError *play_error(const Play *play)
{
    return *play->error.cause ? &play->error : game_error(play->shown);
}

/* Opens on the card, or running if a bot plays. Keeps the time scale and who plays. */
void play_new_game(Play *play, const Design *design, const char *text, uint32_t seed, double now);
void play_free(Play *play);

/* `who` is a bot, or PERSON. */
void play_hand_to(Play *play, int who, double now);
int play_who(const Play *play);

void play_resume(Play *play, double now);

/* Puts away the card before or after a game, or ends a pause. */
void play_close_card(Play *play, double now);

/* `reason` is NULL for a pause that the player asked for. */
void play_pause(Play *play, const char *reason, double now);

/* For keys that lie next to play keys: in a person's running game, the first press only pauses. */
bool play_confirms(Play *play, const char *note, double now);

bool play_is_live(const Play *play);

/* How many frames are due by `now`. The clock moves on by them, and the game does not. */
int play_take_due_frames(Play *play, double now);

/* Steps up to `now`. Returns whether anything happened. */
bool play_advance(Play *play, double now);
void play_step_once(Play *play, double now);

/* No more keys will come, so what has been shown is made final, up to a miss that was not. */
void play_finish(Play *play);

/* When play_advance has work, or a bot's ended game is to start again; infinite if all is still. */
double play_deadline(const Play *play, double now);

/* A person's action. It is put at the frame that they were looking at. */
void play_act(Play *play, Action action, double now);
void play_jump(Play *play, int level);
void play_change_design(Play *play, const Design *design, const char *text);

/* Shows another frame of the timeline, with the panels' history as it was then. */
void play_seek(Play *play, int frame);

void play_set_time_scale(Play *play, double scale);
void play_make_practice(Play *play, const char *why);

/* 3, 2, then 1. */
int play_count_in(const Play *play, double now);

#endif
