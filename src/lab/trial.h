/* One bot playing one design, game after game: what is kept of each game and of each level. */
#ifndef RAMPLAB_LAB_TRIAL_H
#define RAMPLAB_LAB_TRIAL_H

#include "engine/bot.h"
#include "lab/statistics.h"

typedef struct {
    int number;
    uint32_t seed;
    int frames;
    int hits;
    int misses;
    int attempts;  /* those that count: past the warm-up, and at a time when a miss could be made */
    int successes; /* the hits among them */
    int too_easy;  /* these three sort them; a game that is lost at once is all too hard */
    int in_flow;
    int too_hard;
    int population; /* on the field at the end */
    bool ended_at_once;
    short level; /* at the end; for a lost game, the level at which the last miss was made */
    short top_level;
    Ending ending;  /* ENDING_NONE if it was stopped at the cap */
    char cause[24]; /* of a lost game: the mode's word for the last miss; otherwise empty */
    float effort;   /* the microseconds that its script is reckoned to have taken */
    double score;
} Outcome;

static inline bool outcome_is_lost(const Outcome *outcome)
{
    return outcome->ending == ENDING_LIVES;
}

/* It reached the design's own end: of time, of turns, or the game's finish. */
static inline bool outcome_is_finished(const Outcome *outcome)
{
    return outcome->ending != ENDING_NONE && !outcome_is_lost(outcome);
}

/* Whole numbers, so that their sums do not depend on the order in which games finish. */
typedef struct {
    long long frames;
    long long hits; /* of the attempts that count */
    long long misses;
    long long arrival_hits; /* these two: just after a change to this level */
    long long arrival_misses;
    int reached;
    int ended;
    int died;
} LevelTally;

/* Of the extra games in which the bot is held at one level. */
typedef struct {
    RatioSums hits;
    long long frames;
    long long misses; /* in all of those frames, the warm-up's too */
    int died;
} HeldTally;

/* A game that its script could not play to the end. */
typedef struct {
    GameError error;
    int number;
    uint32_t seed;
    int held_at; /* a level, from 1, if it was an extra game that was held there */
} FailedGame;

typedef struct {
    const Design *design;
    BotKind bot;
    int held_games; /* to play beside each game, at one level after another */
    Outcome *outcomes;
    int count;
    int capacity;
    LevelTally *levels; /* NULL until there is an outcome */
    HeldTally *held;    /* by level; NULL until there is a held game */
    int worst_level;    /* where most games are lost; of equals, the first */
    FailedGame *failed; /* the first, or NULL; with one, the other games are no fair sample */
} Trial;

static inline double outcome_seconds(const Trial *trial, const Outcome *outcome)
{
    return (double)outcome->frames / trial->design->game.fps;
}

static inline const char *trial_bot_name(const Trial *trial)
{
    return design_bot_name(trial->design, trial->bot);
}

/* `levels` is the game's own tally for each level up to its top one. */
void trial_add_game(Trial *trial, const Outcome *outcome, const LevelTally *levels);
void trial_add_held_game(Trial *trial, const Outcome *outcome);
void trial_add_failed_game(Trial *trial, FailedGame failed);

/* The one with the earliest failed game; NULL if none has one. */
const Trial *first_failed_trial(const Trial *trials, int count);

/* Puts the outcomes in order of their numbers. */
void trial_sort(Trial *trial);
void trial_copy_games(Trial *copy, const Trial *trial);

/* Forgets the games; the trial can then be played again. */
void trial_free(Trial *trial);

#endif
