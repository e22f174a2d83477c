/* A design with every value resolved. Games read it and never change it. */
#ifndef RAMPLAB_ENGINE_DESIGN_H
#define RAMPLAB_ENGINE_DESIGN_H

#include "base/option.h"
#include "base/pool.h"
#include "engine/bot_limits.h"
#include "ramp/levers.h"
#include "ramp/rule.h"

/*
 * What [constants] and [ladder] said. Play never reads it, since the levels are already made; it is
 * kept so that these keys can be listed and changed like any other.
 */
enum { MOST_CONSTANTS = 64, CONSTANT_NAME_SIZE = 48, MOST_LADDER_KEYS = 8 + MOST_OWN_LEVERS };

/* Both tables of options describe this struct. */
typedef struct {
    Option constant_options[MOST_CONSTANTS + 1]; /* their names point into `constant_names` */
    char constant_names[MOST_CONSTANTS][CONSTANT_NAME_SIZE];
    double constants[MOST_CONSTANTS];
    char used_by[MOST_CONSTANTS][CONSTANT_NAME_SIZE]; /* a key whose formula has it, or "" */
    int constant_count;

    /* `levels`, then the keys of a level: a number if it is plain or left out, or else text. */
    Option ladder_options[MOST_LADDER_KEYS + 1];
    int levels; /* 0 with no [ladder] */
    double numbers[MOST_LADDER_KEYS];
    char texts[MOST_LADDER_KEYS][OPTION_TEXT_SIZE];
} Formulas;

/* design.c */
enum {
    MOST_PLAYERS = 8,
    MOST_OWN_BOTS = 16,
    MOST_BOTS = BOT_COUNT + MOST_OWN_BOTS,
    MOST_THINGS = 4096, /* stars, notes or dots on the field at once */
};

/*
 * Rises with every released change to how any game or rule plays. The old way stays in the code,
 * under `design->edition < N`, so that a recording always plays as it did.
 */
enum { PLAY_EDITION = 2 }; /* 2 mended the logic of formulas */

typedef struct {
    char title[OPTION_TEXT_SIZE];
    int mode; /* -1 with a script */
    char script[OPTION_TEXT_SIZE];
    int fps;
    double gap;
    int lives;
    int max_lives;
    int hit_heals;
    int miss_costs;
    double warm_up_seconds;
    double seconds;
    int turns;
    int players;
} GameSettings;

/* What a [lever.NAME] section said. Play never reads it, since the lever is already made. */
typedef struct {
    const char *name;
    const Option *options; /* of this struct: `value` has the lever's own unit and range */
    double value;
    char unit[OPTION_TEXT_SIZE];
    int harder;
    double min;
    double max;
    char help[OPTION_TEXT_SIZE];
} DeclaredLever;

typedef struct Mode Mode;

typedef struct {
    GameSettings game;
    Difficulty difficulty;
    BotLimits bots[MOST_BOTS]; /* the built-in kinds, then from BOT_COUNT the design's own */
    int bot_count;
    Level *levels;
    int level_count;
    Lever *levers;         /* the shared ones, its game's own, and any that its file adds */
    Option *level_options; /* `from`, then the option of each lever */
    int lever_count;
    DeclaredLever *declared;
    int declared_count;
    Formulas *formulas; /* NULL with no [constants] or [ladder] */
    int edition;
    const Mode *mode;
    void *settings; /* the mode's own section */
    Pool *pool;     /* what its copies share: a script's mode, and the words of its own levers */
    const char *argument; /* that opens it from the command line; NULL if none does */
} Design;

/* Whether [ladder] made its levels. */
static inline bool design_is_generated(const Design *design)
{
    return design->formulas && design->formulas->levels > 0;
}

static inline Ladder design_ladder(const Design *design)
{
    return (Ladder){.difficulty = &design->difficulty,
                    .settings = &design->difficulty.own[design->difficulty.rule],
                    .levels = design->levels,
                    .level_count = design->level_count,
                    .levers = design->levers,
                    .fps = design->game.fps,
                    .gap = design->game.gap};
}

static inline const Rule *design_rule(const Design *design)
{
    return rule_of(&design->difficulty);
}

static inline bool design_is_smooth(const Design *design)
{
    const Rule *rule = design_rule(design);
    return rule->smooth || (rule->smooth_if && rule->smooth_if(design_ladder(design).settings));
}

Levers levers_at(const Design *design, double position);
int nearest_level(const Design *design, double position);

static inline Levers levers_of_level(const Design *design, int index)
{
    return levers_at(design, index + 1);
}

static inline double player_seconds(const Player *player, const Design *design)
{
    return (double)player->frames / design->game.fps;
}

/* Whether the design has the keys that the rule with this index needs. */
bool design_allows_rule(const Design *design, int rule);

/* Whether the rule reads this key of [difficulty]. */
bool rule_uses_key(const Rule *rule, const char *key);

int design_most_lives(const Design *design);

/* The bot's index in `bots`, or -1. Names match in any letter case. */
int design_find_bot(const Design *design, const char *name);
const char *design_bot_name(const Design *design, int bot);

/* NULL if the design has no lever of that name. */
const Lever *design_find_lever(const Design *design, const char *name);

/* NULL for a lever that no [lever.NAME] section made. */
const DeclaredLever *design_declared_lever(const Design *design, const Lever *lever);

Design *design_copy(const Design *design);
void design_free(Design *design);

#endif
