/*
 * The levels, and the settings of the rule that moves a player along them. Nothing in this
 * folder knows a game, a screen or a file; it allocates nothing and never aborts.
 */
#ifndef RAMPLAB_RAMP_LADDER_H
#define RAMPLAB_RAMP_LADDER_H

#include "ramp/levers.h"
#include "ramp/rules/list.h"

#define RULE_INDEX(name) name##_rule_index,
enum { EACH_RULE(RULE_INDEX) RULE_COUNT };

enum { MOST_LEVELS = 1000, LEVEL_NAME_SIZE = 64 };

typedef struct {
    LEVER_VALUES;
    double from; /* NaN if not given */
    char name[LEVEL_NAME_SIZE];
} Level;

typedef enum { SIGNAL_SCORE, SIGNAL_HITS, SIGNAL_STREAK, SIGNAL_SECONDS } Signal;

/* Ends in NULL. */
extern const char *const signal_names[];

/* Room for a struct that only one rule's file knows. */
typedef union {
    double numbers[8];
    unsigned char bytes[64];
} RuleData;

typedef struct {
    int rule; /* an index into `rules` */
    int by;   /* a Signal */
    double start;
    int tries;
    double step;
    int allow_dips;
    RuleData own[RULE_COUNT]; /* every rule's, so that a design can switch between them */
} Difficulty;

/* The part of a design that a rule reads. It owns nothing. */
typedef struct {
    const Difficulty *difficulty;
    const void *settings; /* the struct that the rule's options describe */
    const Level *levels;
    int level_count;
    const Lever *levers;
    int fps;
    double gap; /* frames between spawns when spawn = 1 */
} Ladder;

/* A position runs from 1 to the number of levels. This gives the index of the nearest one. */
int ladder_nearest_level(const Ladder *ladder, double position);

Levers ladder_levers(const Ladder *ladder, double position);

#endif
