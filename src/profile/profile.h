/*
 * Finds the bot that plays most like a person. It takes measures of their games, has bots play the
 * same designs, and moves the bots' traits until their measures match (indirect inference).
 */
#ifndef RAMPLAB_PROFILE_PROFILE_H
#define RAMPLAB_PROFILE_PROFILE_H

#include "base/task.h"
#include "design/edit.h"
#include "engine/timeline.h"
#include "lab/statistics.h"

enum {
    PROFILE_FEWEST_GAMES = 3,
    PROFILE_MOST_GAMES = 20, /* the latest, since people get better */
    PROFILE_SECONDS = 300,   /* of each game */
};

typedef struct {
    int games;                    /* that were used */
    int games_needed;             /* how many more; the rest is set only when this is 0 */
    BotLimits limits;             /* named "me" */
    Estimate traits[TRAIT_COUNT]; /* NaN for one that plays no part in this mode */
    bool guessed[TRAIT_COUNT];    /* these games hardly show it by itself */
    Estimate percentile;          /* the share of the crowd that plays these games worse, in % */
    bool unlike;                  /* the bot's misses, seconds or scores are not the player's */
    GameError error; /* of a script whose games were left out, as it failed while being measured */
} Profile;

/* Whether a game can be measured: one player pressed something, under one design with no jumps. */
bool profile_can_use(const Timeline *game);

/*
 * The games are one player's in one mode, oldest first, each up to its timeline's frame. Those that
 * cannot be used are passed over. `cancelled` may be NULL; once it is set, the result is worthless.
 */
Profile profile_measure(const Timeline *const *games, int count, const atomic_bool *cancelled);

#define PROFILE_ORIGIN "--bot me"

/* Adds the edits that give a design this bot, as [bot.NAME]. They have that origin. */
void bot_limits_add_edits(const BotLimits *limits, Edits *edits);

#endif
