/*
 * A game as a design, a seed and a log of inputs. Nothing else changes a game on screen, so any
 * moment of it can be had again.
 *
 * Lag is met by keeping `game` behind the screen, at the oldest frame that a key may still arrive
 * for. The screen shows timeline_predict: a copy that is stepped on from there.
 */
#ifndef RAMPLAB_ENGINE_TIMELINE_H
#define RAMPLAB_ENGINE_TIMELINE_H

#include "base/buffer.h"
#include "engine/bot.h"

typedef enum { INPUT_ACTION, INPUT_JUMP, INPUT_DESIGN } InputKind;

typedef struct {
    int frame; /* it takes effect after this frame has been stepped */
    InputKind kind;
    Action action;
    int number; /* the level that is jumped to, from 1; or the change of design, from 1 */
} Input;

typedef struct {
    Design *design;
    char *text; /* the INI that makes it */
    int number; /* how many changes led to it */
} DesignVersion;

/* Makes a design again from a text that has made one before. */
typedef Design *DesignReader(const char *text, int edition);

/*
 * A zeroed Timeline is an empty one. A design can take 400 KB and a game can have thousands, so
 * only the changes to the text are kept, and an earlier design is read again when it is reached.
 */
typedef struct {
    uint32_t seed;
    DesignVersion designs[3]; /* the one that the game starts with, then the two latest in use */
    Splice *changes;
    int change_count;
    int change_capacity;
    DesignReader *read_design;
    Input *inputs; /* in order of their frames */
    int input_count;
    int input_capacity;

    Game *game;  /* with every input up to its frame applied */
    int applied; /* inputs */
    int version; /* the place in `designs` of the one in force */
    Game *prediction;
} Timeline;

/* The timeline keeps copies of the designs and texts that it is given. */
void timeline_start(Timeline *timeline, const Design *design, const char *text, uint32_t seed);
Timeline timeline_copy(const Timeline *timeline);
void timeline_free(Timeline *timeline);

/* It lasts until the timeline moves, or is given another design. */
static inline const Design *timeline_design(const Timeline *timeline)
{
    return timeline->designs[timeline->version].design;
}

/*
 * These add an input at a frame. One for a later frame than the game's waits for it, and one for
 * an earlier frame has the game played again. A new design must not be one that `restarts`.
 */
void timeline_act(Timeline *timeline, int frame, Action action);
void timeline_jump(Timeline *timeline, int frame, int level);
void timeline_change_design(Timeline *timeline, int frame, const Design *design, const char *text,
                            DesignReader *read_design);

/* A new string: the text of the design after `number` changes. */
char *timeline_design_text(const Timeline *timeline, int number);

/* Adds what the bot does at the game's frame. Call before each step. */
void timeline_let_bot_act(Timeline *timeline, Bot *bot);

void timeline_step(Timeline *timeline);

/* Goes to a frame, or to the game's end if that comes first. */
void timeline_seek(Timeline *timeline, int frame);

/* Forgets the inputs that have not been applied yet. */
void timeline_cut(Timeline *timeline);

/*
 * The game as it will be at `frame` if no more inputs come, but with no miss or change of design
 * after the game's own frame. It lasts until the next call on the timeline.
 */
const Game *timeline_predict(Timeline *timeline, int frame);

#endif
