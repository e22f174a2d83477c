/* The kinds of bot, and the limits that a design can give them. */
#ifndef RAMPLAB_ENGINE_BOT_LIMITS_H
#define RAMPLAB_ENGINE_BOT_LIMITS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/option.h"
#include "base/random.h"

/*
 * A bot is an index. The first three model people, and have limits that a design can set. The
 * crowd is another person in each game. From BOT_COUNT on come a design's own [bot.NAME] sections.
 */
typedef int BotKind;
enum {
    BOT_NOVICE,
    BOT_AVERAGE,
    BOT_EXPERT,
    BOT_IDLE,
    BOT_MASHER,
    BOT_CROWD,
    BOT_PERFECT,
    BOT_COUNT
};
enum { HUMAN_BOTS = BOT_IDLE, BOT_NAME_SIZE = 32 };

/* Ends in NULL. */
extern const char *const bot_names[];

typedef struct {
    char name[BOT_NAME_SIZE];
    double reaction_ms;
    double timing_ms;
    double presses_per_second;
    double misjudgement;
    double reaction_spread;
    double timing_runs;
    double early_ms;
    double lapses;
    double attention;
    double distraction;
    double thinking_ms;
    double flat_map;
} BotLimits;

extern const Option bot_options[];

/* Where a bot's defaults differ from the table's. */
const KeyDefault *bot_defaults(int bot);

/*
 * bot_crowd.c: how people differ. A person is a z-score for each trait, and the crowd's are
 * standard normals.
 */

/* The limits that differ from person to person. */
typedef enum {
    TRAIT_REACTION,
    TRAIT_TIMING,
    TRAIT_MISJUDGEMENT,
    TRAIT_PRESSES,
    TRAIT_EARLY,
    TRAIT_LAPSES,
    TRAIT_ATTENTION,
    TRAIT_THINKING,
    TRAIT_FLAT_MAP,
    TRAIT_COUNT
} Trait;

const Option *trait_option(Trait trait);

/* 1 if more of it makes a worse player, -1 if a better one, and 0 if the middle is best. */
int trait_worse(Trait trait);

/* The limit of a person with this z-score, within what its key allows. */
double trait_value(Trait trait, double z);

/* Sets every trait, and leaves the other limits alone. */
void traits_set(BotLimits *limits, const double z[TRAIT_COUNT]);

/* The same, for the member of the crowd who plays the game with this seed. */
void crowd_draw(BotLimits *limits, uint32_t seed);

/*
 * bot_errors.c: how people's reactions and timing scatter, from published fits. doc/bots.md gives
 * the sources.
 */

/* An ex-Gaussian: a normal with a mean of `mu`, plus an exponential with a mean of `tau`. */
typedef struct {
    double mu;
    double sigma;
    double tau;
} Reaction;

/*
 * For a person whose mean reaction to a plain signal is `mean`, in any unit. `spread` scales the
 * scatter, and leaves the mean alone.
 */
Reaction reaction_of(double mean, double spread, bool while_steering);

/* No draw is below this. */
static inline double reaction_quickest(Reaction reaction)
{
    return reaction.mu - 2.5 * reaction.sigma;
}

double reaction_draw(Reaction reaction, Random *random);

/* The model of Lee, Kim and Lee, with their names for its parameters. Times are in seconds. */
typedef struct {
    double c;
    double delta;
} Timing;

/* For a person whose error has this standard deviation with a long look and no beat. */
Timing timing_of(double deviation);

/* For a target that was in view for `seen`, and repeats after `beat`: 0 if it has no rhythm. */
double timing_deviation(Timing timing, double seen, double beat);

/* The standard normal that follows `last` in a run with this correlation. */
double error_after(double last, double correlation, Random *random);

#endif
