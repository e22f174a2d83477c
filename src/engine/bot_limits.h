/* The kinds of bot, and the limits that a design can give them. */
#ifndef RAMPLAB_ENGINE_BOT_LIMITS_H
#define RAMPLAB_ENGINE_BOT_LIMITS_H

#include "base/option.h"

/*
 * A bot is an index. The first three model people, and have limits that a design can set. The
 * crowd is another person in each game. From BOT_COUNT on come a design's own [bot.NAME] sections.
 */
typedef int BotKind;
enum { BOT_NOVICE, BOT_AVERAGE, BOT_EXPERT, BOT_IDLE, BOT_MASHER, BOT_CROWD, BOT_COUNT };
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

#endif
