/*
 * A model player. The mode decides what to press and when; this file holds it to a person's
 * limits: nothing seen is acted on sooner than a reaction time, presses miss their moment, and
 * they come only so fast.
 */
#ifndef RAMPLAB_ENGINE_BOT_H
#define RAMPLAB_ENGINE_BOT_H

#include "engine/game.h"

enum { BOT_MOST_PRESSES = 16 };

/* Times are in frames, with fractions. */
typedef struct {
    ActionKind kind;
    double meant;
    double actual; /* the mode's bot must not read this */
} Press;

typedef struct {
    BotKind kind;
    Random random;
    double reaction; /* these three are in frames */
    double timing;
    double spacing;
    double misjudgement;
    Press presses[BOT_MOST_PRESSES]; /* decided on and not yet made, in order */
    int press_count;
    Press last;
    int next_look; /* the frame at which the mode's bot thinks again */
    int wakes;
    int player;
    max_align_t memory[]; /* the mode's own notes; zeroed at the start */
} Bot;

/* How a bot plays one game. It decides on presses with bot_press, and sets `next_look`. */
typedef struct {
    size_t memory_size;
    void (*think)(Bot *bot, const Game *game, const Design *design);
} ModeBot;

/* The caller frees it. */
Bot *bot_new(BotKind kind, const Game *game, const Design *design);
void bot_start(Bot *bot, BotKind kind, const Game *game, const Design *design);

/* Fills `actions` with what the bot does at this frame, and returns how many there are. */
int bot_actions(Bot *bot, const Game *game, const Design *design, Action actions[BOT_MOST_PRESSES]);

/* Plays straight into a game that needs no timeline. Call before each game_step. */
static inline void bot_play(Bot *bot, Game *game, const Design *design)
{
    if (game->frame < bot->wakes)
        return;
    Action actions[BOT_MOST_PRESSES];
    int count = bot_actions(bot, game, design, actions);
    for (int i = 0; i < count; i++)
        game_act(game, design, actions[i]);
}

/* For modes: the soonest that a press decided on now can be made. */
double bot_earliest(const Bot *bot, const Game *game);

/* For modes: means to press at `frame`, or at the soonest after it. Returns the frame meant. */
double bot_press(Bot *bot, const Game *game, ActionKind kind, double frame);

/* For modes: a second finger, together with the last press. */
void bot_press_too(Bot *bot, ActionKind kind);

/* For modes: an error of judgement, as a share of the thing judged. */
static inline double bot_error(Bot *bot)
{
    return bot->misjudgement * random_normal(&bot->random);
}

#endif
