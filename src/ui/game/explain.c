#include "ui/game/view.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/nearest.h"
#include "base/text.h"

Sentence in_words_of(const Design *design, const char *text)
{
    static const char *const usual[] = {"hit", "hits", "miss", "misses", NULL};
    static const char *const lasting[] = {"dodge", "dodges", "crash", "crashes"};
    Sentence result = {""};
    while (*text) {
        int length = max_int(1, (int)strcspn(text, " ,.:;"));
        Sentence word = sentence("%.*s", length, text);
        int index = design->mode->hits_by_lasting ? name_index(word.text, usual) : -1;
        if (index >= 0)
            word = sentence("%c%s", isupper(*text) ? toupper(*lasting[index]) : *lasting[index],
                            lasting[index] + 1);
        TEXT_ADD(result.text, "%s", word.text);
        text += length;
    }
    return result;
}

Sentence explain_rule_name(const Design *design)
{
    const Difficulty *difficulty = &design->difficulty;
    if (design_rule(design)->reads_by)
        return sentence("%s by %s", rule_names[difficulty->rule], signal_names[difficulty->by]);
    return sentence("%s", rule_names[difficulty->rule]);
}

Sentence explain_rule(const Design *design)
{
    Ladder ladder = design_ladder(design);
    const Rule *rule = design_rule(design);
    bool in_turns = mode_has_turns(design->mode) && rule->explain_in_turns;
    return in_words_of(design, (in_turns ? rule->explain_in_turns : rule->explain)(&ladder).text);
}

static Sentence describe_cause(const LevelChange *change, const Design *design)
{
    Ladder ladder = design_ladder(design);
    if (change->cause == CAUSE_DESIGN)
        return sentence("After the change, by rule %s", rule_names[design->difficulty.rule]);
    if (change->cause == CAUSE_HAND || !design_rule(design)->explain_change)
        return sentence("Moved by hand");
    return in_words_of(design, design_rule(design)->explain_change(change, &ladder).text);
}

static double value_or_no_limit(const Lever *lever, const Level *level)
{
    return isnan(lever_value(lever, level)) ? INFINITY : lever_value(lever, level);
}

static void add_effects(Sentence *effects, const Design *design, int from, int to, bool rewards)
{
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        double before = value_or_no_limit(lever, &design->levels[from]);
        double after = value_or_no_limit(lever, &design->levels[to]);
        bool in_turns = mode_has_turns(design->mode) && lever->words_in_turns[0];
        const char *words = (in_turns ? lever->words_in_turns : lever->words)[after > before];
        Sentence plain = sentence("%s %s", lever->option.name, after > before ? "up" : "down");
        if (after != before && lever->is_reward == rewards)
            TEXT_ADD(effects->text, "%s%s", *effects->text ? ", " : "", words ? words : plain.text);
    }
}

static Sentence describe_effects(const Design *design, int from, int to)
{
    Sentence effects = {""};
    add_effects(&effects, design, from, to, false);
    if (!*effects.text)
        effects = sentence("no harder");
    add_effects(&effects, design, from, to, true);
    *effects.text = (char)toupper((unsigned char)*effects.text);
    return effects;
}

Sentence explain_level_change(const Game *game, const Design *design)
{
    const LevelChange *change = &game_player(game)->change;
    Ladder ladder = design_ladder(design);
    if (design_rule(design)->explain_phase)
        return in_words_of(design,
                           design_rule(design)->explain_phase(game_player(game), &ladder).text);
    if (change->cause == CAUSE_NONE || change->to_level >= design->level_count)
        return explain_rule(design);
    int from = min_int(change->from_level, design->level_count - 1);
    return sentence("%s: %s. %s.", describe_cause(change, design).text,
                    level_title(&design->levels[change->to_level]).text,
                    describe_effects(design, from, change->to_level).text);
}
