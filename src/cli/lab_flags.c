#include "cli/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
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

/* Setting the key to anything gets the reader's own account of what is wrong with its name. */
static void explain_unknown_key(const Draft *draft, const char *origin, char *path,
                                Problems *problems)
{
    char *dot = strrchr(path, '.');
    if (!dot)
        return;
    *dot = '\0';
    Edits edits = {0};
    Resolved unused;
    edits_add(&edits, (Edit){EDIT_SET, path, dot + 1, "1", .origin = origin});
    resolve(&unused, &draft->file, &draft->flags, &edits, problems);
    resolved_free(&unused);
    edits_free(&edits);
}

const Option *find_key(const Draft *draft, const char *flag, const char *argument, bool numeric,
                       Section *section)
{
    char *path = text_trimmed(argument, strcspn(argument, "="));
    Sentence origin = sentence("%s %s", flag, excerpt(argument).text);
    const Option *option = design_find_key(draft->now.design, path, section);
    Problems problems = {0};
    if (!option)
        explain_unknown_key(draft, origin.text, path, &problems);
    if (problems.errors == 0 && !option)
        problems_error(
            &problems, (Place){origin.text, 0},
            "this is not a key of the design; name one as SECTION.KEY, such as game.gap");
    else if (option && numeric && !option_is_numeric(option) && section->formulas)
        problems_error(&problems, (Place){origin.text, 0},
                       "this key holds a formula; move one of its constants, as constants.NAME (a "
                       "number in it can be given a name under [constants])");
    else if (option && numeric && !option_is_numeric(option))
        problems_error(&problems, (Place){origin.text, 0},
                       "this is not a key that holds a number; name one such as game.gap, or try "
                       "a list of words with sim --sweep KEY=a,b,c");
    free(path);
    return problems_report(&problems) ? option : NULL;
}

void note_unread_key(const Design *design, const char *flag, const char *argument,
                     const Section *section, const Option *option)
{
    if (rule_reads_key(design, section, option))
        return;
    Sentence origin = sentence("%s %s", flag, excerpt(argument).text);
    Problems problems = {0};
    problems_warn(&problems, (Place){origin.text, 0},
                  "the rule %s does not read this key, so it changes nothing; choose another key, "
                  "or another rule with --set difficulty.rule=RULE",
                  rule_names[design->difficulty.rule]);
    problems_report(&problems);
}

static bool range_is_allowed(const Option *option, const double range[2])
{
    Problems problems = {0};
    Option bare = *option;
    bare.offset = 0;
    for (int end = 0; end < 2; end++) {
        union {
            int whole;
            double number;
        } unused;
        option_parse(&bare, number_exact(range[end]).text, &unused, (Place){"--vary", 0},
                     &problems);
    }
    return problems_report(&problems);
}

static int read_varied_key(const Draft *draft, const char *argument, bool needs_range,
                           VariedKey *key)
{
    const char *equals = strchr(argument, '=');
    double range[2] = {NAN, NAN};
    if (equals ? !parse_numbers(equals + 1, range, 2) || range[0] >= range[1] : needs_range)
        return usage_error(
            "--vary %s is not KEY=LO:HI with LO below HI; write, for example, game.gap=30:90",
            excerpt(argument).text);
    Section section;
    const Option *option = find_key(draft, "--vary", argument, true, &section);
    if (!option || (equals && !range_is_allowed(option, range)))
        return EXIT_BAD_INPUT;
    note_unread_key(draft->now.design, "--vary", argument, &section, option);
    *key = varied_key(&section, option);
    key->low = range[0];
    key->high = range[1];
    return EXIT_SUCCESS;
}

int read_varied_keys(const Draft *draft, const Arguments *arguments, bool needs_range,
                     VariedKey *keys)
{
    const FlagValues *given = flag_values(arguments, &vary_flag);
    for (int i = 0; i < given->count; i++) {
        int status = read_varied_key(draft, given->texts[i], needs_range, &keys[i]);
        if (status != EXIT_SUCCESS)
            return status;
        for (int earlier = 0; earlier < i; earlier++)
            if (text_same(varied_key_path(&keys[earlier]).text, varied_key_path(&keys[i]).text))
                return usage_error("--vary %s names a key twice; keep one",
                                   excerpt(given->texts[i]).text);
    }
    return EXIT_SUCCESS;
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
