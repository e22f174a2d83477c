/* How one design differs from another, in whole sentences for people who have never seen a file. */
#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "class/results.h"
#include "design/keys.h"
#include "modes/script_mode.h"

/* A key in the two designs. */
typedef struct {
    const Option *options[2];
    const void *values[2];
    int fps[2];
} KeyPair;

static Sentence plain_name(const char *key)
{
    /* These are no nouns, or none that a player would know. */
    static const char *const names[][2] = {
        {"by", "what sets the level"},      {"from", "the starting point"},
        {"lives", "the number of lives"},   {"turns", "the number of turns"},
        {"seconds", "the time limit"},      {"rule", "the rule for changing level"},
        {"spawn", "how often things come"}, {"window", "the margin for error"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (text_same(key, names[i][0]))
            return sentence("%s", names[i][1]);
    Sentence name = sentence("%s", key);
    for (char *bar = name.text; (bar = strchr(bar, '_'));)
        *bar = ' ';
    return name;
}

/* Few people think in frames, so those get their seconds too. */
static Sentence value_words(const KeyPair *pair, int side)
{
    const Option *option = pair->options[side];
    OptionValue value = option_value(option, pair->values[side]);
    if (!*value.text || !option_is_numeric(option))
        return sentence("%s", *value.text ? excerpt(value.text).text : "none");
    double number = option_number(option, pair->values[side]);
    Digits digits = number_exact(number_rounded(number, 6));
    const char *unit = pair->options[1]->unit ? pair->options[1]->unit : "";
    if (text_same(unit, "frames"))
        return sentence("%s frames (%s s)", digits.text,
                        number_exact(number_rounded(number / pair->fps[side], 2)).text);
    if (text_same(unit, "×"))
        return sentence("×%s", digits.text);
    const char *after_px = text_after(unit, "px");
    if (after_px && (!*after_px || *after_px == '/'))
        return sentence("%s pixel%s%s", digits.text, plural(number), after_px);
    return sentence("%s%s%s", digits.text, *unit ? " " : "", unit);
}

/* Such as "goes up from 140 pixels to 200 pixels". Empty if the value is the same. */
static Sentence move_words(const Design *const designs[2], const Section sections[2],
                           const Option *option)
{
    KeyPair pair = {{option_find(sections[0].options, option->name), option},
                    {sections[0].values, sections[1].values},
                    {designs[0]->game.fps, designs[1]->game.fps}};
    if (!pair.options[0] || option->cosmetic || !rule_reads_key(designs[1], &sections[1], option) ||
        !rule_reads_key(designs[0], &sections[0], pair.options[0]) ||
        strcmp(option_value(pair.options[0], pair.values[0]).text,
               option_value(option, pair.values[1]).text) == 0)
        return (Sentence){""};
    double step = NAN;
    if (option_is_numeric(pair.options[0]) && option_is_numeric(option))
        step =
            option_number(option, pair.values[1]) - option_number(pair.options[0], pair.values[0]);
    return sentence("%s from %s to %s",
                    step > 0   ? "goes up"
                    : step < 0 ? "goes down"
                               : "changes",
                    value_words(&pair, 0).text, value_words(&pair, 1).text);
}

static void add_change(ChangeWords *words, Sentence what, const char *meaning)
{
    if ((unsigned char)*what.text < 0x80)
        *what.text = (char)toupper(*what.text);
    if (words->count++ >= MOST_CHANGES_WORDED)
        return;
    words->what[words->count - 1] = what;
    /* The rest of a key's help is for designers. */
    const char *stop = meaning ? strstr(meaning, ". ") : NULL;
    words->meaning[words->count - 1] = stop ? sentence("%.*s.", (int)(stop - meaning), meaning)
                                            : sentence("%s", meaning ? meaning : "");
}

static bool starts_with_unit(const char *comment)
{
    static const char *const units[] = {"px",      "pixels", "frames", "s", "ms", "seconds",
                                        "degrees", "points", "lives",  "%", NULL};
    return name_index(sentence("%.*s", (int)strcspn(comment, "/ ,:;"), comment).text, units) >= 0;
}

/* A script's setting has no unit or help but the comment on its line. `words` holds that text. */
static Option explained_setting(const Option *setting, const Document *document, Sentence *words)
{
    int index = document_key(document, document_section(document, SCRIPT_SECTION), setting->name);
    const Line *line = index >= 0 ? &document->lines[index] : NULL;
    const char *comment = line ? line->text + line->value_end : "";
    comment += strspn(comment, " \t;#");
    bool is_unit = starts_with_unit(comment);
    *words = sentence("%.*s", (int)strcspn(comment, is_unit ? " ,:;" : ""), comment);
    Option option = *setting;
    option.unit = is_unit ? words->text : NULL;
    option.help = is_unit ? NULL : words->text;
    return option;
}

static void word_settings(ChangeWords *words, const Design *const designs[2], const Document *after)
{
    for (int i = 0; i < design_section_count(designs[1]); i++) {
        Section sections[2] = {[1] = design_section(designs[1], i)};
        if (sections[1].level >= 0 || sections[1].formulas || sections[1].is_lever ||
            text_after(sections[1].name, BOT_PREFIX) ||
            !design_find_section(designs[0], sections[1].name, &sections[0]))
            continue;
        for (const Option *key = sections[1].options; key->name; key++) {
            Sentence comment;
            Option option = text_same(sections[1].name, SCRIPT_SECTION)
                                ? explained_setting(key, after, &comment)
                                : *key;
            Sentence move = move_words(designs, sections, &option);
            if (*move.text)
                add_change(words, sentence("%s %s.", plain_name(option.name).text, move.text),
                           option.help);
        }
    }
}

/* One sentence for a key of the levels, however many of them it has changed in. */
static void word_level_key(ChangeWords *words, const Design *const designs[2], const Option *option)
{
    int levels = min_int(designs[0]->level_count, designs[1]->level_count);
    int changed = 0;
    bool alike = true;
    Sentence first = {""};
    Sentence where = {""};
    for (int i = 0; i < levels; i++) {
        Section sections[] = {design_level_section(designs[0], i),
                              design_level_section(designs[1], i)};
        Sentence move = move_words(designs, sections, option);
        if (*move.text && changed++ == 0) {
            first = move;
            where = sentence("level %s", designs[1]->levels[i].name);
        }
        alike &= strcmp(move.text, first.text) == 0;
    }
    Sentence name = plain_name(option->name);
    if (changed == levels && alike)
        add_change(words,
                   sentence("%s %s%s.", name.text, first.text, levels > 1 ? " at every level" : ""),
                   option->help);
    else if (changed == 1)
        add_change(words, sentence("At %s, %s %s.", where.text, name.text, first.text),
                   option->help);
    else if (changed > 1)
        add_change(words,
                   sentence("%s changes at %d levels. At %s, it %s.", name.text, changed,
                            where.text, first.text),
                   option->help);
}

ChangeWords change_words(const Design *before, const Resolved *changed)
{
    const Design *after = changed->design;
    const Design *const designs[] = {before, after};
    ChangeWords words = {0};
    if (before->mode->script_hash != after->mode->script_hash)
        add_change(&words, sentence("The game's own rules have been rewritten."), NULL);
    word_settings(&words, designs, &changed->document);
    if (before->level_count != after->level_count)
        add_change(&words,
                   sentence("The number of levels goes from %d to %d.", before->level_count,
                            after->level_count),
                   NULL);
    for (const Option *option = after->level_options; option->name; option++)
        word_level_key(&words, designs, option);
    return words;
}

RoundChange round_change(const Board *board, int index)
{
    const Round *round = board->rounds[index];
    int earlier = index - 1;
    while (earlier >= 0 &&
           !(board->rounds[earlier]->open && rounds_compare(board->rounds[earlier], round)))
        earlier--;
    RoundChange change = {.earlier = earlier};
    Design *before = earlier >= 0 ? round_design(board->rounds[earlier]) : NULL;
    Draft draft;
    const Design *after =
        round_open_design(round, &draft, IGNORE_PROBLEMS) ? draft.now.design : NULL;
    if (before && after)
        change.words = change_words(before, &draft.now);
    if (!before && after)
        add_change(&change.words, sentence("The game is %s.", after->game.title),
                   after->mode->goal);
    else if (before && change.words.count == 0)
        add_change(&change.words,
                   sentence("%s", board->rounds[earlier]->fingerprint == round->fingerprint
                                      ? "Nothing changes: it is the same game again."
                                      : "The game changes in some of its details."),
                   NULL);
    design_free(before);
    draft_free(&draft);
    return change;
}
