#include "ramp/rule.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define DECLARE_RULE(name) extern const Rule name##_rule;
#define RULE_ADDRESS(name) &name##_rule,
#define RULE_NAME(name) #name,

EACH_RULE(DECLARE_RULE)
const Rule *const rules[RULE_COUNT] = {EACH_RULE(RULE_ADDRESS)};
const char *const rule_names[] = {EACH_RULE(RULE_NAME) NULL};

Sentence sentence(const char *format, ...)
{
    Sentence made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void faults_add(Faults *faults, int level, const char *key, Sentence text)
{
    faults->count++;
    if (faults->report)
        faults->report(faults->context, level, key, text.text);
}

double sudden_signal(const Ladder *ladder, int level)
{
    bool by_score = ladder->difficulty->by == SIGNAL_SCORE;
    return SUDDEN * (by_score ? ladder->levels[level - 1].multiplier : 1);
}

Sentence level_title(const Level *level)
{
    bool numbered = !level->name[strspn(level->name, "0123456789")];
    return sentence("%s%s", numbered ? "level " : "", level->name);
}

Sentence explain_position(const Player *player, const Ladder *ladder, double *share)
{
    *share = ladder->level_count > 1 ? (player->position - 1) / (ladder->level_count - 1) : 0;
    return sentence("position %.2f", player->position);
}

Sentence explain_signal_reached(const LevelChange *change, double reached)
{
    static const char *const subjects[] = {"Score", "Hits", "Streak", "Seconds"};
    if (change->by == SIGNAL_STREAK && change->cause == CAUSE_MISS)
        return sentence("A miss broke the streak");
    return sentence("%s reached %.10g", subjects[change->by], round(reached * 10) / 10);
}
