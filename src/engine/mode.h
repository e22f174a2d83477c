/*
 * A mode is one game, as one constant descriptor; a script's belongs to its design. It reports
 * hits and misses, and reads the levers. Members marked "optional" may be NULL.
 */
#ifndef RAMPLAB_ENGINE_MODE_H
#define RAMPLAB_ENGINE_MODE_H

#include <string.h>

#include "base/rows.h"
#include "canvas/chart.h"
#include "engine/bot.h"
#include "engine/checker.h"

typedef struct {
    const Game *game;
    const Design *design;
    bool lean;       /* the link is slow: leave decoration out */
    bool ascii;      /* as the canvas says; here for read_out, which has none */
    bool holds_keys; /* the terminal reports releases, so a direction key moves while it is held */
    char key_names[ACT_FIRE + 1][16]; /* the player's first key for each action, such as "←" */
} Scene;

/* With the default keys, on a fast link. */
Scene scene_of(const Game *game, const Design *design);

/* Seconds since a key or a miss, which the screen learns of only once its frame is settled. */
static inline double since_settled(const Scene *scene, int frame)
{
    return fmax(0, game_since(scene->game, scene->design, frame + scene->game->frames_unsettled));
}

/* A key of play. A table of them ends in {0}. */
typedef struct {
    const char *name; /* in keymap.conf, and as {name} in hints */
    const char *keys; /* the defaults, with spaces between them */
    ActionKind action;
} Control;

/* Left, right, up and down, on the arrows, wasd and hjkl. */
extern const Control direction_controls[];

/* A row of a mode's table of the ways to miss. */
typedef struct {
    const char *word; /* which tables keep */
    const char *phrase;
} MissCause;

/* One line of the Population panel. */
typedef struct {
    uint32_t glyph;
    Ink ink;
    int count;
    bool is_total;  /* it only ever grows, so it gets no bar and is no part of the population */
    char label[40]; /* set by readout_add */
} Tally;

enum { MOST_TALLIES = 8 };

/* One line of the Difficulty panel: what a lever comes to in the game's own terms. */
typedef struct {
    const char *label;
    Sentence figure; /* with its working, such as "0.210 = 0.15 × 1.4" */
    Sentence note;
} Working;

enum { MOST_WORKINGS = 4 };

/* What the panels show of a mode. */
typedef struct {
    Working workings[MOST_WORKINGS];
    int working_count;
    char population_note[80];
    Tally tallies[MOST_TALLIES];
    int tally_count;
    bool builds_up; /* the population changes slowly enough to be worth a chart */
} Readout;

/* A command of the mode's own, which fills rows and perhaps a chart. */
typedef struct {
    uint32_t seed;
    double seconds;
    int runs;
    Problems *problems;
    bool (*report)(void *listener, double share); /* optional; false asks the work to stop */
    void *listener;
} ModeTableRequest;

typedef struct {
    const char *command;
    /* Returns false if the request was refused, or stopped. */
    bool (*fill)(const Design *design, ModeTableRequest request, Rows *rows, Chart *chart);
} ModeTable;

/* A key of a ModeView. A table of them ends in {0}. */
typedef struct {
    const char *name;
    const char *keys;
    const char *help;
    void (*run)(void *view, const Design *design);
} ViewKey;

/* A screen of the mode's own, which `m` opens in the place of the game. */
typedef struct {
    const char *title;
    const ViewKey *keys;
    void *(*open)(const Design *design, double position, uint32_t seed);
    void (*close)(void *view);
    bool (*advance)(void *view, const Design *design, double seconds); /* false once at rest */
    void (*draw)(const void *view, const Design *design, Area area);
} ModeView;

/* How many things a level puts on the field at once, which must not pass MOST_THINGS. */
typedef struct {
    double (*count)(const Design *design, const Levers *levers);
    const char *things;
    const char *key; /* of the mode's section, which most decides how long they stay */
} FieldLoad;

enum { INSTRUCTION_LINES = 3 };

struct Mode {
    const char *name;

    /* Its section of a design file. */
    const char *section; /* optional, if it is not called by the mode's name */
    const Option *options;
    size_t settings_size;
    uint64_t script_hash;            /* of the text that it plays by; 0 if it is compiled in */
    const KeyDefault *game_defaults; /* optional: other defaults for [game] */
    void (*validate)(Design *design, const Checker *checker); /* optional; may derive settings */
    FieldLoad load;                                           /* optional */
    void (*advise)(const Design *design, const Checker *checker); /* optional: warnings */
    double (*best_points)(const Design *design); /* optional: the most that a hit pays, if not 1 */
    const Lever *levers; /* optional: its own, which it reads as own[0], own[1]... */
    int (*hits_per_spawn)(const Levers *levers); /* optional: the most, if not 1 */
    bool hits_by_lasting; /* hits come with time, so the hit rate does not tell how hard it is */
    bool (*is_safe)(const Game *game); /* optional: whether no miss could be made in this frame */
    const char *level_column; /* optional, like `level_value`: its own column in `levels` */
    double (*level_value)(const Design *design, const Levers *levers);

    /* Its logic. */
    size_t field_size;
    size_t zeroed_size; /* of the field, at each start; a long array at its end can be left out */
    void (*start)(Game *game, const Design *design);      /* optional */
    void (*begin_turn)(Game *game, const Design *design); /* only for a mode with turns */
    void (*adapt)(Game *game, const Design *design);      /* optional: after a change in play */
    void (*act)(Game *game, const Design *design, Action action);
    void (*step)(Game *game, const Design *design);
    int (*population)(const Game *game, const Design *design);      /* what is on the field now */
    void (*copy)(Game *to, const Game *from, const Design *design); /* optional: the attachment */
    void (*inspect)(const Game *game, const Design *design); /* optional: slow checks, for errors */

    /* Its screen. Hints are written as draw_hints takes them, with {name} for a control's key. */
    const char *goal;
    const Control *controls;
    const char
        *instructions[INSTRUCTION_LINES]; /* hints for the opening card; the last may be NULL */
    const char *hints;                    /* a few, for the bottom line */
    const char *held_instructions[INSTRUCTION_LINES]; /* optional, like `held_hints`: where keys can
                                                         be held */
    const char *held_hints;
    bool steers;       /* it is told of releases too, and the mouse steers by moving */
    bool holds_fire;   /* Space can be held too */
    bool repeats_keys; /* a key that is held down acts again and again, as taps */
    void (*draw)(Area area, const Scene *scene);
    Action (*point)(Area area, const Scene *scene, int x, int y);
    void (*read_out)(const Scene *scene, Readout *readout);
    MissCause (*last_miss)(const Game *game); /* empty before any miss */
    const ModeView *view;                     /* optional */
    const ModeTable *table;                   /* optional */

    const ModeBot *bot;
};

/* Two designs of one script each have a Mode of their own. */
static inline bool modes_same(const Mode *a, const Mode *b)
{
    return a == b || strcmp(a->name, b->name) == 0;
}

static inline const char *mode_section(const Mode *mode)
{
    return mode->section ? mode->section : mode->name;
}

static inline bool mode_has_turns(const Mode *mode)
{
    return mode->begin_turn != NULL;
}

/* There must be room. */
Working *readout_add_working(Readout *readout, const char *label, Sentence figure, Sentence note);

/* The usual line on the time between spawns. */
Working *readout_add_gap(Readout *readout, const Scene *scene);

void readout_add(Readout *readout, const char *label, Tally tally);

#endif
