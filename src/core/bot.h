/*
 * A model player. The mode decides what to press and when; this file holds it to a person's
 * limits: nothing seen is acted on sooner than a reaction time, presses miss their moment, and
 * they come only so fast.
 */
#ifndef RAMPLAB_CORE_BOT_H
#define RAMPLAB_CORE_BOT_H

#include "core/game.h"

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
    max_align_t mind[]; /* the mode's own notes; zeroed at the start */
} Bot;

/* The caller frees it. */
Bot *bot_new(BotKind kind, const Game *game, const Design *design);
void bot_start(Bot *bot, BotKind kind, const Game *game, const Design *design);

void bot_wake(Bot *bot, Game *game, const Design *design);

/* Call before each game_step. */
static inline void bot_play(Bot *bot, Game *game, const Design *design)
{
    if (game->frame >= bot->wakes)
        bot_wake(bot, game, design);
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
