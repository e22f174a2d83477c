/*
 * The flags of the commands that let bots play: --bot, --vary and --metric, and keys by name.
 * Those that return an int return an exit status, and say what is wrong on standard error.
 */
#ifndef RAMPLAB_CLI_LAB_FLAGS_H
#define RAMPLAB_CLI_LAB_FLAGS_H

#include "cli/input.h"
#include "lab/metric.h"
#include "lab/varied_key.h"

typedef struct {
    BotKind kinds[MOST_REPEATS];
    int count;
} BotList;

/* These may add bots to the design, and so replace `draft->now`. */
int read_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot);

/* Without --bot, the list is left as it was. */
int read_bots(Draft *draft, const Arguments *arguments, BotList *bots);

#define USUAL_BOTS ((BotList){{BOT_NOVICE, BOT_AVERAGE, BOT_EXPERT}, HUMAN_BOTS})

/* Says so if --set, --sweep or --vary changes a bot that does not play. */
void note_unplayed_bots(const Design *design, const Arguments *arguments, const BotList *bots);

/* Splits "SECTION.KEY=REST" and finds the key. NULL after an error. */
const Option *find_key(const Draft *draft, const char *flag, const char *argument, bool numeric,
                       Section *section);

/* Says so if the design's rule does not read the key. */
void note_unread_key(const Design *design, const char *flag, const char *argument,
                     const Section *section, const Option *option);

/* One key for each --vary. A key without a range is an error if `needs_range`. */
int read_varied_keys(const Draft *draft, const Arguments *arguments, bool needs_range,
                     VariedKey *keys);

/* One for each --metric. */
int read_metrics(const Arguments *arguments, const Metric *chosen[MOST_REPEATS]);

#endif
