#include "cli/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static void note_limits_of_profiles(void)
{
    static bool noted;
    if (!noted)
        fputs(
            "ramplab: note: a profile's intervals cover only its bot's luck, not how well the bot\n"
            "matches the player, whose real games can differ by a third or more\n",
            stderr);
    noted = true;
}

int read_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot)
{
    bool known = bot_word_is_known(draft, word);
    if (!choose_bot(draft, word, arguments, bot))
        return known ? EXIT_BAD_INPUT : EXIT_BAD_USAGE;
    if (bot_word_is_profile(word))
        note_limits_of_profiles();
    return EXIT_SUCCESS;
}

int read_bots(Draft *draft, const Arguments *arguments, BotList *bots)
{
    const FlagValues *words = flag_values(arguments, &bot_flag);
    int status = EXIT_SUCCESS;
    for (int i = 0; status == EXIT_SUCCESS && i < words->count; i++) {
        status = read_bot(draft, words->texts[i], arguments, &bots->kinds[i]);
        bots->count = i + 1;
    }
    return status;
}

/* `key` starts with a section's name, and may go on with a dot. */
static void note_if_unplayed(const Design *design, const BotList *bots, const char *flag,
                             const char *key)
{
    const char *rest = text_after(key, BOT_PREFIX);
    if (!rest)
        return;
    char *name = memory_substring(rest, strcspn(rest, "."));
    bool plays = false;
    for (int i = 0; i < bots->count; i++)
        plays |= text_same(design_bot_name(design, bots->kinds[i]), name);
    Problems problems = {0};
    if (!plays)
        problems_warn(&problems, (Place){flag, 0},
                      "no bot named \"%s\" plays here, so its limits change nothing; check the "
                      "spelling, or let it play",
                      excerpt(name).text);
    problems_report(&problems);
    free(name);
}

void note_unplayed_bots(const Design *design, const Arguments *arguments, const BotList *bots)
{
    const FlagValues *swept = flag_values(arguments, &sweep_flag);
    const FlagValues *varied = flag_values(arguments, &vary_flag);
    for (int i = 0; i < arguments->sets.count; i++)
        note_if_unplayed(design, bots, "--set", arguments->sets.items[i].section);
    for (int i = 0; i < swept->count; i++)
        note_if_unplayed(design, bots, "--sweep", swept->texts[i]);
    for (int i = 0; i < varied->count; i++)
        note_if_unplayed(design, bots, "--vary", varied->texts[i]);
}

int read_varied_keys(const Draft *draft, const Arguments *arguments, bool needs_range,
                     VariedKey *keys)
{
    const FlagValues *given = flag_values(arguments, &vary_flag);
    KeyReading reading = KEY_READ;
    for (int i = 0; reading == KEY_READ && i < given->count; i++) {
        Sentence origin = sentence("--vary %s", excerpt(given->texts[i]).text);
        Problems problems = {0};
        reading = varied_key_read(
            keys, i, (KeyRequest){&draft->now, given->texts[i], {origin.text, 0}, needs_range},
            &problems);
        problems_report(&problems);
    }
    return reading == KEY_READ         ? EXIT_SUCCESS
           : reading == KEY_MISWRITTEN ? EXIT_BAD_USAGE
                                       : EXIT_BAD_INPUT;
}

int read_metrics(const Arguments *arguments, const Metric *chosen[MOST_REPEATS])
{
    const FlagValues *given = flag_values(arguments, &metric_flag);
    int status = EXIT_SUCCESS;
    Buffer why = {0};
    for (int i = 0; status == EXIT_SUCCESS && i < given->count; i++) {
        chosen[i] = metric_find(given->texts[i], true, &why);
        if (!chosen[i])
            status = usage_error("--metric %s: %s", excerpt(given->texts[i]).text, why.bytes);
    }
    buffer_free(&why);
    return status;
}
