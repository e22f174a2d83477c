/*
 * A rule turns hits, misses and time into a position on the ladder. It is one constant
 * descriptor. Members marked "optional" may be NULL.
 *
 * A rule is one file, rules/NAME.c, and one row of rules/list.h. For `export`, its settings are a
 * struct NameSettings, and its file ends with the same rule in JavaScript, in a comment.
 */
#ifndef RAMPLAB_RAMP_RULE_H
#define RAMPLAB_RAMP_RULE_H

#include "ramp/player.h"

typedef struct {
    char text[320];
} Sentence;

Sentence sentence(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* What a rule finds wrong with a ladder. With no `report`, faults are only counted. */
typedef struct {
    int count;
    void (*report)(void *context, int level, const char *key, const char *text);
    void *context;
} Faults;

/* `key` belongs to the level with this index, or with -1, to [difficulty]. */
void faults_add(Faults *faults, int level, const char *key, Sentence text);

/* A rise counts as sudden if it comes within this many hits, or seconds. */
#define SUDDEN 3.0

typedef struct {
    /* Its keys. `options` describes a struct that fits a RuleData: the ladder's `settings`. */
    const Option *options; /* optional */
    bool reads_by;
    bool reads_start;
    bool reads_step;
    bool reads_from;
    void (*check)(const Ladder *ladder, Faults *faults); /* optional */

    /*
     * What it does; each is optional, and returns the new position. `position` is for a rule that
     * the record alone decides, and stands in for the other two.
     */
    double (*position)(const Player *player, const Ladder *ladder);
    double (*after_attempt)(Player *player, const Ladder *ladder, bool hit); /* already counted */
    double (*after_frame)(Player *player, const Ladder *ladder);
    const char *(*phase)(const Player *player); /* optional: for a rule that cycles */
    bool smooth;                                /* the levers change at nearly every event */
    bool (*smooth_if)(const void *settings);    /* optional: where its settings decide that */

    /* For warnings. */
    bool falls_only_on_miss;
    double (*highest)(const Ladder *ladder); /* optional: where endless hits lead, if not the top */
    /* Optional: the share of the way up to this level that it can climb suddenly, if not all. */
    double (*sudden_climb)(const Ladder *ladder, int level);
    const char *unreachable_advice; /* NULL for a rule that is not meant to climb */

    /* Its words for the panels. `share` gets how full the bar beside the words is. */
    Sentence (*explain)(const Ladder *ladder);
    Sentence (*explain_in_turns)(const Ladder *ladder); /* optional: for a game with turns */
    Sentence (*explain_change)(const LevelChange *change,
                               const Ladder *ladder); /* if play moves it */
    Sentence (*explain_phase)(const Player *player,
                              const Ladder *ladder); /* or this, with phases */
    Sentence (*explain_next)(const Player *player, const Ladder *ladder, double *share);
} Rule;

/* In the order of rules/list.h. The names end in NULL. */
extern const Rule *const rules[RULE_COUNT];
extern const char *const rule_names[];

static inline const Rule *rule_of(const Difficulty *difficulty)
{
    return rules[difficulty->rule];
}

static inline bool rule_follows_clock(const Difficulty *difficulty)
{
    const Rule *rule = rule_of(difficulty);
    return rule->after_frame || (rule->reads_by && difficulty->by == SIGNAL_SECONDS);
}

/* How far the signal can rise suddenly, on the way up to this level. */
double sudden_signal(const Ladder *ladder, int level);

/* Words that several rules share. */
Sentence level_title(const Level *level); /* its name, or "level 3" for a bare number */
Sentence explain_position(const Player *player, const Ladder *ladder, double *share);
Sentence explain_signal_reached(const LevelChange *change, double reached);

#endif
