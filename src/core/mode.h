/*
 * A mode is one game, as one constant descriptor. It reports hits and misses, and reads the
 * levers. Members marked "optional" may be NULL.
 */
#ifndef RAMPLAB_CORE_MODE_H
#define RAMPLAB_CORE_MODE_H

#include "base/rows.h"
#include "canvas/chart.h"
#include "core/bot.h"
#include "core/review.h"

typedef struct {
    const Game *game;
    const Design *design;
    bool lean; /* the link is slow: leave decoration out */
} Scene;

/* One line of the Population panel. */
typedef struct {
    const char *label;
    uint32_t glyph;
    Ink ink;
    int count;
    bool is_total; /* it only ever grows, so it gets no bar and is no part of the population */
} Tally;

enum { MOST_TALLIES = 8 };

/* What the panels show of a mode. */
typedef struct {
    char speed[80]; /* with its working, such as "0.210 = 0.15 × 1.4" */
    char speed_note[80];
    char gap_note[80];
    char population_note[80];
    Tally tallies[MOST_TALLIES];
    int tally_count;
} Readout;

/* A default that stands in for the option table's. A list of them ends in {0}. */
typedef struct {
    const char *key;
    const char *value;
} KeyDefault;

/* A command of the mode's own, which fills rows and perhaps a chart. */
typedef struct {
    uint32_t seed;
    double seconds;
    int runs;
} TableRequest;

typedef struct {
    const char *command;
    void (*fill)(const Design *design, TableRequest request, Rows *rows, Chart *chart);
} ModeTable;

/* A screen of the mode's own, which `m` opens in the place of the game. */
typedef struct {
    const char *title;
    const char *hints;
    void *(*open)(const Design *design, double position, uint32_t seed);
    void (*close)(void *view);
    bool (*key)(void *view, const Design *design, uint32_t key); /* returns if it took the key */
    bool (*advance)(void *view, const Design *design, double seconds); /* false once at rest */
    void (*draw)(const void *view, const Design *design, Area area);
} ModeView;

struct Mode {
    const char *name;

    /* Its section of a design file. */
    const Option *options;
    size_t settings_size;
    const KeyDefault *game_defaults; /* optional: other defaults for [game] */
    void (*validate)(Design *design, const Review *review); /* may also fill in derived settings */
    void (*advise)(const Design *design, const Review *review); /* optional: warnings */
    double (*best_points)(const Design *design); /* optional: the most that a hit pays, if not 1 */
    const char *own_lever;    /* optional: a key of [level.NAME] that no other mode reads */
    const char *level_column; /* its own column in `levels` */
    double (*level_value)(const Design *design, const Levers *levers);

    /* Its rules. */
    size_t field_size;
    void (*start)(Game *game, const Design *design);
    void (*begin_turn)(Game *game, const Design *design); /* only for a mode with turns */
    void (*adapt)(Game *game, const Design *design);      /* optional: after a change in play */
    void (*act)(Game *game, const Design *design, Action action);
    void (*step)(Game *game, const Design *design);

    /* Its screen. Hints are written as draw_hints takes them. */
    const char *goal;
    const char *controls[2]; /* hints for the opening card */
    const char *hints;       /* a few, for the bottom line */
    const char *own_keys; /* optional: further keys for left, right, up and down, in that order */
    bool follows_pointer; /* the mouse steers by moving, and not only by clicks */
    void (*draw)(Area area, const Scene *scene);
    Action (*point)(Area area, const Scene *scene, int x, int y);
    void (*read_out)(const Scene *scene, Readout *readout);
    const char *(*last_miss)(const Game *game); /* optional: what went wrong, in a few words */
    const ModeView *view;                       /* optional */
    const ModeTable *table;                     /* optional */

    /* Its bot: decide on presses with bot_press, and set `next_look`. */
    size_t mind_size;
    void (*think)(Bot *bot, const Game *game, const Design *design);
};

static inline bool mode_has_turns(const Mode *mode)
{
    return mode->begin_turn != NULL;
}

static inline void readout_add(Readout *readout, Tally tally)
{
    if (readout->tally_count < MOST_TALLIES)
        readout->tallies[readout->tally_count++] = tally;
}

#endif
