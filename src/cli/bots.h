/* The words that name a bot: a built-in kind, a design's [bot.NAME], "me", or a profile's file. */
#ifndef RAMPLAB_CLI_BOTS_H
#define RAMPLAB_CLI_BOTS_H

#include "cli/flags.h"
#include "design/draft.h"

/* "me", or a file. */
bool bot_word_is_profile(const char *word);

/* If not, the word is a fault of usage. Any other failure of choose_bot is one of input. */
bool bot_word_is_known(const Draft *draft, const char *word);

/*
 * Finds the bot in the draft's game. For "me" or a file it first adds a [bot.NAME] to the draft's
 * flags, which replaces `now.design` and keeps every earlier index. Errors go to standard error.
 */
bool choose_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot);

/* A bot's name made from any text, with `suffix` after it. */
void bot_name_from(char name[BOT_NAME_SIZE], const char *text, const char *suffix);

#endif
