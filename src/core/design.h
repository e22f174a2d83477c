/* A design with every value resolved. Games read it and never change it. */
#ifndef RAMPLAB_CORE_DESIGN_H
#define RAMPLAB_CORE_DESIGN_H

#include "base/option.h"

enum {
    MOST_LEVELS = 1000,
    MOST_PLAYERS = 8,
    MOST_THINGS = 4096, /* stars, notes or dots on the field at once */
    LEVEL_NAME_SIZE = 64,
};

typedef enum { RULE_FIXED, RULE_TABLE, RULE_TIERS, RULE_SIGMOID, RULE_FLOW, RULE_COUNT } Rule;
typedef enum { SIGNAL_SCORE, SIGNAL_HITS, SIGNAL_STREAK, SIGNAL_SECONDS } Signal;

/* The first three model people, and have limits that a design can set. */
typedef enum { BOT_NOVICE, BOT_AVERAGE, BOT_EXPERT, BOT_IDLE, BOT_MASHER, BOT_COUNT } BotKind;
enum { HUMAN_BOTS = BOT_IDLE };

/* Each ends in NULL. */
extern const char *const rule_names[];
extern const char *const signal_names[];
extern const char *const bot_names[];

typedef struct {
    char title[OPTION_TEXT_SIZE];
    int mode;
    int fps;
    double gap;
    int lives;
    int max_lives;
    int hit_heals;
    int miss_costs;
    double seconds;
    int turns;
    int players;
} GameSettings;

typedef struct {
    int rule; /* a Rule */
    int by;   /* a Signal */
    double start;
    int tries;
    double share;
    double steepness; /* NaN if not given, like `midpoint` */
    double midpoint;
    double target;
    double step;
} Difficulty;

typedef struct {
    char name[LEVEL_NAME_SIZE];
    double from; /* NaN if not given, like `reach` */
    double speed;
    double spawn;
    double window;
    double multiplier;
    double noise;
    double chords;
    double reach;
} Level;

typedef struct {
    double reaction_ms;
    double timing_ms;
    double presses_per_second;
    double misjudgement;
} BotLimits;

typedef struct Mode Mode;

typedef struct {
    GameSettings game;
    Difficulty difficulty;
    BotLimits bots[HUMAN_BOTS];
    Level *levels;
    int level_count;
    const Mode *mode;
    void *settings; /* the mode's own section */
} Design;

/* Whether the design has the keys that `rule` needs. */
bool design_allows_rule(const Design *design, Rule rule);

/* Whether the design's rule reads this key of [difficulty]. */
bool design_uses_key(const Design *design, const char *key);

int design_most_lives(const Design *design);

Design *design_copy(const Design *design);
void design_free(Design *design);

#endif
