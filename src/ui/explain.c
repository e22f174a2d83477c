#include "ui/explain.h"

#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "core/mode.h"

static const char *const signal_subjects[] = {"Score", "Hits", "Streak", "Seconds"};

Sentence explain_rule_name(const Design *design)
{
    const Difficulty *difficulty = &design->difficulty;
    Sentence name;
    bool by = rule_reads_signal(difficulty);
    TEXT_SET(name.text, "%s%s%s", rule_names[difficulty->rule], by ? " by " : "",
             by ? signal_names[difficulty->by] : "");
    return name;
}

Sentence explain_rule(const Design *design)
{
    const Difficulty *difficulty = &design->difficulty;
    const char *signal = signal_names[difficulty->by];
    Sentence rule;
    if (difficulty->rule == RULE_FIXED)
        TEXT_SET(rule.text,
                 "The level is fixed. Any rise that you feel comes from the game itself.");
    else if (difficulty->rule == RULE_TABLE)
        TEXT_SET(rule.text, "A table sets the level from the %s.%s", signal,
                 difficulty->by == SIGNAL_STREAK ? " One miss starts it again." : "");
    else if (difficulty->rule == RULE_TIERS && difficulty->tries == 1)
        TEXT_SET(rule.text, "A hit goes up a level, and a miss goes down.");
    else if (difficulty->rule == RULE_TIERS)
        TEXT_SET(rule.text, "Hit on the first try to go up. Miss all %d to go down.",
                 difficulty->tries);
    else if (difficulty->rule == RULE_SIGMOID)
        TEXT_SET(rule.text, "The level follows an S-curve of the %s, half way at %s.", signal,
                 number_short(difficulty->midpoint, 1).text);
    else
        TEXT_SET(rule.text, "Hits nudge the level up and misses down, until you hit %.0f%%.",
                 difficulty->target * 100);
    return rule;
}

static Sentence describe_cause(const LevelChange *change, const Design *design)
{
    bool up = change->to_level > change->from_level;
    double reached =
        change->rule == RULE_TABLE ? design->levels[change->to_level].from : change->signal;
    Sentence cause;
    if (change->cause == CAUSE_HAND)
        TEXT_SET(cause.text, "Moved by hand");
    else if (change->cause == CAUSE_DESIGN)
        TEXT_SET(cause.text, "After the change, by rule %s", rule_names[change->rule]);
    else if (change->rule == RULE_TIERS)
        TEXT_SET(cause.text, "%s", up ? "A hit on the first try" : "Every try missed");
    else if (change->rule == RULE_FLOW)
        TEXT_SET(cause.text, "A %s took flow to %.2f", up ? "hit" : "miss", change->position);
    else if (change->by == SIGNAL_STREAK && change->cause == CAUSE_MISS)
        TEXT_SET(cause.text, "A miss broke the streak");
    else
        TEXT_SET(cause.text, "%s reached %s", signal_subjects[change->by],
                 number_short(reached, 1).text);
    return cause;
}

static void add_effect(Sentence *effects, double before, double after, const char *more,
                       const char *less)
{
    size_t used = strlen(effects->text);
    if (after != before)
        text_format(effects->text + used, sizeof effects->text - used, "%s%s", used ? ", " : "",
                    after > before ? more : less);
}

static Sentence describe_effects(const Design *design, int from, int to)
{
    Levers before = levers_of_level(design, from);
    Levers after = levers_of_level(design, to);
    bool timed = mode_has_turns(design->mode);
    Sentence effects = {""};
    if (!isnan(design->levels[0].reach))
        add_effect(&effects, from, to, "farther", "nearer");
    add_effect(&effects, before.speed, after.speed, "faster", "slower");
    add_effect(&effects, before.spawn, after.spawn, timed ? "less time" : "more often",
               timed ? "more time" : "less often");
    add_effect(&effects, before.window, after.window, "kinder", "tighter");
    add_effect(&effects, before.chords, after.chords, "more chords", "fewer chords");
    add_effect(&effects, before.noise, after.noise, "noisier", "calmer");
    if (!*effects.text)
        TEXT_SET(effects.text, "a plateau");
    add_effect(&effects, before.multiplier, after.multiplier, "more points", "fewer points");
    *effects.text = (char)(*effects.text - 'a' + 'A');
    return effects;
}

Sentence explain_level_change(const Game *game, const Design *design)
{
    const LevelChange *change = &game_player(game)->change;
    if (change->cause == CAUSE_NONE || change->to_level >= design->level_count)
        return explain_rule(design);
    Sentence why;
    TEXT_SET(why.text, "%s: %s. %s.", describe_cause(change, design).text,
             design->levels[change->to_level].name,
             describe_effects(design, min_int(change->from_level, design->level_count - 1),
                              change->to_level)
                 .text);
    return why;
}

Sentence explain_next_level(const Game *game, const Design *design, double *share)
{
    const Difficulty *difficulty = &design->difficulty;
    const Player *player = game_player(game);
    int level = nearest_level(design, player->position);
    Sentence next;
    *share = design->level_count > 1 ? (player->position - 1) / (design->level_count - 1) : 0;
    if (difficulty->rule == RULE_TABLE && level + 1 < design->level_count) {
        const Level *here = &design->levels[level];
        double signal = player_signal(player, design);
        *share = (signal - here->from) / (here[1].from - here->from);
        TEXT_SET(next.text, "%s to %s", number_short(ceil(here[1].from - signal), 0).text,
                 here[1].name);
    } else if (difficulty->rule == RULE_TABLE ||
               (difficulty->rule == RULE_TIERS && player->position == design->level_count)) {
        TEXT_SET(next.text, "top level");
    } else if (difficulty->rule == RULE_TIERS) {
        TEXT_SET(next.text, "%s", player->tries_used == 0 ? "hit to go up" : "hit to stay");
    } else if (difficulty->rule == RULE_FLOW && player->hits + player->misses > 0) {
        TEXT_SET(next.text, "%.2f, %.0f%% hits", player->position, 100 * player_hit_rate(player));
    } else {
        TEXT_SET(next.text, "position %.2f", player->position);
    }
    return next;
}
