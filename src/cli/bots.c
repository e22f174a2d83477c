#include "cli/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read.h"
#include "design/section.h"
#include "modes/list.h"
#include "profile/player_forecast.h"

static const Place flag_place = {"--bot", 0};

bool bot_word_is_profile(const char *word)
{
    return text_same(word, "me") || source_is_path(word);
}

bool bot_word_is_known(const Draft *draft, const char *word)
{
    return bot_word_is_profile(word) || design_find_bot(draft->now.design, word) >= 0;
}

void bot_name_from(char name[BOT_NAME_SIZE], const char *text, const char *suffix)
{
    size_t room = BOT_NAME_SIZE - strlen(suffix);
    text_copy(name, room, *text ? text : "player");
    for (char *letter = name; *letter; letter++)
        if ((unsigned char)*letter <= ' ' || strchr("./=<>:;#[]\"\x7f", *letter))
            *letter = '_';
    text_copy(name + strlen(name), strlen(suffix) + 1, suffix);
}

static void explain_unknown(const Design *design, const char *word, Problems *problems)
{
    const char *names[MOST_BOTS + 3] = {0};
    for (int bot = 0; bot < design->bot_count; bot++)
        names[bot] = design_bot_name(design, bot);
    names[design->bot_count] = "me";
    names[design->bot_count + 1] = "a profile's FILE.ini";
    problems_error(problems, flag_place, "there is no bot \"%s\"; %s", excerpt(word).text,
                   nearest_advice(word, names).text);
}

static void add_own_profile(const Design *design, const char *player, Edits *edits,
                            Problems *problems)
{
    const Mode *mode = design->mode;
    Profile profile = player_profile(player, mode);
    if (*profile.error.cause)
        problems_warn(problems, flag_place, "left out your games whose script fails for bots: %s",
                      game_error_text(&profile.error).text);
    if (profile.games_needed > 0) {
        Buffer words = {0};
        buffer_add_shell_word(&words, mode->script_hash && design->argument ? design->argument
                                                                            : mode->name);
        if (player) {
            buffer_add(&words, " --name ");
            buffer_add_shell_word(&words, player);
        }
        problems_error(problems, flag_place,
                       "\"me\" is measured from your games of %s, and needs %d more; play with "
                       "\"ramplab play %s\" (practice does not count)",
                       mode->name, profile.games_needed, words.bytes);
        buffer_free(&words);
        return;
    }
    if (profile.unlike)
        problems_warn(problems, flag_place,
                      "no bot plays %s as you do, so forecasts for \"me\" may be far off",
                      mode->name);
    bot_limits_add_edits(&profile.limits, edits);
}

/* The line of the file's only bot, or of its only one for this mode. -1 after an error. */
static int find_section(const Document *file, const Mode *mode, Problems *problems)
{
    Sentence suffix = sentence("-%s", mode->name);
    int bots = 0;
    int for_mode = 0;
    int found = -1;
    for (int line = -1; document_each_section(file, BOT_PREFIX, &line);) {
        bool fits = text_ends_with(file->lines[line].name, suffix.text);
        found = fits || for_mode == 0 ? line : found;
        for_mode += fits;
        bots++;
    }
    if (bots == 1 || for_mode == 1)
        return found;
    if (bots == 0)
        problems_error(
            problems, document_place(file, -1),
            "there is no [bot.NAME] here; \"ramplab profile --output FILE.ini\" writes one");
    else
        problems_error(problems, document_place(file, -1),
                       "of the %d bots here, %d are named [bot.NAME%s]; keep just one for %s, or "
                       "paste them into the design and choose one by name",
                       bots, for_mode, suffix.text, mode->name);
    return -1;
}

static void warn_of_other_mode(const Document *file, int section, const Mode *mode,
                               Problems *problems)
{
    const char *dash = strrchr(file->lines[section].name, '-');
    if (dash && name_index(dash + 1, mode_names) >= 0 && !text_same(dash + 1, mode->name))
        problems_warn(problems, document_place(file, section),
                      "this bot was measured in %s, so it may not play %s as its player does",
                      dash + 1, mode->name);
}

/* Starts from the defaults of the section's own name, so that [bot.novice] is still a novice. */
static void add_section(const Document *file, int section, const char *name, const char *origin,
                        Edits *edits, Problems *problems)
{
    BotLimits limits = {0};
    Section keys = {.options = bot_options, .values = &limits, .level = -1};
    int kind = name_index(text_after(file->lines[section].name, BOT_PREFIX), bot_names);
    keys.defaults = kind >= 0 ? bot_defaults(kind) : NULL;
    TEXT_SET(keys.name, BOT_PREFIX "%s", name);
    section_read(file, section, bot_options, &limits, NULL, problems);
    for (const Option *option = bot_options; option->name; option++) {
        int line = document_key(file, section, option->name);
        const char *value = line >= 0 ? file->lines[line].value : section_default(&keys, option);
        edits_add(edits, (Edit){EDIT_SET, keys.name, option->name, value, origin, false});
    }
}

static void add_file(const char *path, const char *name, const Mode *mode, Edits *edits,
                     Problems *problems)
{
    Buffer bytes = {0};
    Document file = {0};
    if (file_read(path, DOCUMENT_MOST_MEGABYTES, &bytes, problems) &&
        ini_read(&file, &bytes, path, problems)) {
        int section = find_section(&file, mode, problems);
        if (section >= 0) {
            warn_of_other_mode(&file, section, mode, problems);
            add_section(&file, section, name, path, edits, problems);
        }
    }
    document_free(&file);
    buffer_free(&bytes);
}

/*
 * The file or profile that has given the flags this bot; NULL if none has. A bot that only --set
 * has named is no rival: those are changes to the file's bot.
 */
static const char *origin_of(const Draft *draft, const char *name)
{
    Sentence section = sentence(BOT_PREFIX "%s", name);
    for (int i = 0; i < draft->flags.count; i++) {
        const Edit *edit = &draft->flags.items[i];
        if (text_same(edit->section, section.text) && edit->origin &&
            !text_after(edit->origin, "--set "))
            return edit->origin;
    }
    return NULL;
}

static bool is_taken(const Draft *draft, const char *name)
{
    return text_same(name, "me") || name_index(name, bot_names) >= 0 ||
           document_section(&draft->file, sentence(BOT_PREFIX "%s", name).text) >= 0;
}

/* The file's stem, with a number if another bot has that. Returns whether it is in already. */
static bool name_file(const Draft *draft, const char *path, char name[BOT_NAME_SIZE])
{
    char *stem = design_name_of(path);
    const char *origin = NULL;
    for (int number = 1;; number++) {
        bot_name_from(name, stem, number > 1 ? sentence("-%d", number).text : "");
        origin = origin_of(draft, name);
        if (origin ? strcmp(origin, path) == 0 : !is_taken(draft, name))
            break;
    }
    free(stem);
    return origin != NULL;
}

/* A key that --set has given is left as it is. Frees the edits. */
static void add_to_flags(Draft *draft, Edits *edits, Problems *problems)
{
    Edits flags = edits_copy(&draft->flags);
    for (int i = 0; i < edits->count; i++)
        if (edits_find(&flags, edits->items[i].section, edits->items[i].key) < 0)
            edits_add(&flags, edits->items[i]);
    Resolved next;
    if (problems->errors == 0 && resolve(&next, &draft->file, &flags, &draft->edits, problems)) {
        resolved_free(&draft->now);
        draft->now = next;
        edits_free(&draft->flags);
        draft->flags = flags;
    } else {
        edits_free(&flags);
    }
    edits_free(edits);
}

bool choose_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot)
{
    const Mode *mode = draft->now.design->mode;
    Problems problems = {0};
    Edits edits = {0};
    char name[BOT_NAME_SIZE];
    TEXT_SET(name, "%s", word);
    if (!bot_word_is_known(draft, word))
        explain_unknown(draft->now.design, word, &problems);
    else if (source_is_path(word) && !name_file(draft, word, name))
        add_file(word, name, mode, &edits, &problems);
    else if (text_same(word, "me") && !origin_of(draft, "me"))
        add_own_profile(draft->now.design, flag_text(arguments, &name_flag), &edits, &problems);
    if (edits.count > 0)
        add_to_flags(draft, &edits, &problems);
    *bot = design_find_bot(draft->now.design, name);
    return problems_report(&problems);
}
