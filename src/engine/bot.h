/*
 * A model player. The mode decides what to press and when; this file holds it to a person's
 * limits: things take a while to notice and some are overlooked, only a few are followed at once,
 * presses miss their moment and come only so fast, and noise makes all of it worse.
 */
#ifndef RAMPLAB_ENGINE_BOT_H
#define RAMPLAB_ENGINE_BOT_H

#include "base/maths.h"
#include "engine/bot_limits.h"
#include "engine/game.h"

/*
 * What can be told of a player by watching their game. The same measures are taken of a person and
 * of bots, and a profile is the bot whose measures match. They read only the field, so they are the
 * same whether it is steered by taps, held keys or the mouse.
 */
enum {
    MEASURE_MISSES,   /* these two are taken in the same way in every game */
    MEASURE_QUICKEST, /* the shortest time between two presses */
    MEASURE_ERROR,    /* how near to perfect the play is; it ranks a player in the crowd */
    MEASURE_OWN,      /* the first of a mode's others */
    MOST_MEASURES = MEASURE_OWN + 4,
    MOST_MEASURED_TRAITS = 7,
};

/* A measure is the mean of its samples, and must be above 0. */
typedef struct {
    double sum[MOST_MEASURES];
    double count[MOST_MEASURES];
    double seconds; /* these two are one game's result, by which a fit is checked */
    double score;
} Measures;

static inline void measure_add(Measures *measures, int measure, double sample)
{
    measures->sum[measure] += sample;
    measures->count[measure]++;
}

typedef struct {
    Trait traits[MOST_MEASURED_TRAITS]; /* those that matter in this game */
    int trait_count;
    /* From MEASURE_ERROR on: how far a person's style may move each one, as a share of it. */
    double style[MOST_MEASURES];
    int sample_frames; /* how much of a bot's play one comparison can afford */
    size_t notes_size; /* zeroed at the start of a game */
    void (*watch)(void *notes, const Game *game, const Design *design,
                  Measures *measures); /* after each step */
} ModeMeasures;

/* bot.c */
enum { BOT_MOST_PRESSES = 16 };

/* The cells that a field has in a terminal of 80 x 24, which is what a bot looks at. */
enum { BOT_SCREEN_COLUMNS = 46, BOT_SCREEN_ROWS = 19 };

/* Times are in frames, with fractions. */
typedef struct {
    ActionKind kind;
    Stroke stroke;
    double meant;
    double actual; /* the mode's bot must not read this, or `error` */
    double error;  /* in standard deviations */
    double wait;   /* since the press before, as they were meant */
} Press;

typedef struct {
    BotKind kind;
    Random random;
    BotLimits limits;
    double noise;
    int fps;

    /* What follows from those three. */
    Reaction reactions; /* these four are in frames */
    double reaction;    /* the mean */
    double timing;
    double spacing;
    Timing timing_model;
    double misjudgement;
    double lapses;
    double attention;

    double last_error;               /* of timing, in standard deviations */
    Press presses[BOT_MOST_PRESSES]; /* decided on and not yet made, in order */
    int press_count;
    Press last; /* these two leave out releases */
    Press last_made;
    bool error_is_drawn; /* `last_error` is the next press's already */
    int next_look;       /* the frame at which the mode's bot thinks again */
    int wakes;
    int player;
    max_align_t memory[]; /* the mode's own notes; zeroed at the start */
} Bot;

/* How a bot plays one game. It decides on presses with bot_press, and sets `next_look`. */
typedef struct {
    size_t memory_size;
    void (*think)(Bot *bot, const Game *game, const Design *design);
    const ModeMeasures *measures; /* NULL for a game that bots cannot play */
    double cost; /* the microseconds that a second of its thinking takes, where that is much */
} ModeBot;

/* The caller frees it. */
Bot *bot_new(BotKind kind, const Game *game, const Design *design);
void bot_start(Bot *bot, BotKind kind, const Game *game, const Design *design);

/* Takes up its limits afresh, from a design that may have been edited since it started. */
void bot_adapt(Bot *bot, const Game *game, const Design *design);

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

/*
 * The rest is for modes. A reaction has two parts: noticing, which varies, and the least time from
 * a decision to a press.
 */

/* The frames that it takes to notice one new thing. */
double bot_noticing(Bot *bot);

/* The soonest that a press decided on now can be made. */
double bot_earliest(const Bot *bot, const Game *game);

/* What a press is timed by, in frames. */
typedef struct {
    double seen; /* how long the moving thing will have been watched; 0 if it needs no timing */
    double beat; /* since the last press of a rhythm; 0 if there is none */
} Cue;

#define UNTIMED ((Cue){0})

/* Means to press at `frame`, or at the soonest after it. Returns the frame meant. */
double bot_press(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue);

/* The same for a key that is held. A press and its release together count as one press. */
double bot_hold(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue);
double bot_release(Bot *bot, const Game *game, ActionKind kind, double frame, Cue cue);
double bot_earliest_release(const Bot *bot, const Game *game);

/* How early, below 0, or late its next timed press will be, in standard deviations. */
double bot_next_error(Bot *bot);

/* Takes back the presses that it is not too late to stop, so that it can think again. */
void bot_withdraw(Bot *bot, const Game *game);

/* A second finger, together with the last press. */
void bot_press_too(Bot *bot, ActionKind kind);

/* An error of judgement, as a share of the thing judged. */
static inline double bot_error(Bot *bot)
{
    return bot->misjudgement * random_normal(&bot->random);
}

/* Whether it overlooks one new thing. */
static inline bool bot_lapses(Bot *bot)
{
    return random_unit(&bot->random) < bot->lapses;
}

/* How many things it follows at this look. */
static inline int bot_attention(Bot *bot)
{
    return (int)(bot->attention + random_unit(&bot->random));
}

/* Where something seems to be, on a screen that draws it in steps of `grain`. */
static inline double bot_sees(double place, double grain)
{
    return (round_int(place / grain - 0.5) + 0.5) * grain;
}

#endif
