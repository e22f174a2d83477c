/*
 * A game that is written in Lua. A Machine is one sandbox that runs it, and holds one state `s`.
 * Scripts come from strangers, so a machine reaches nothing outside itself and has a budget.
 */
#ifndef RAMPLAB_SCRIPT_SCRIPT_H
#define RAMPLAB_SCRIPT_SCRIPT_H

#include "canvas/canvas.h"
#include "engine/game.h"

enum { MOST_SETTINGS = 48, MOST_ACTIONS = ACT_FIRE, NO_ACTION = -1 };

typedef enum {
    SCRIPT_START,
    SCRIPT_SPAWN,
    SCRIPT_STEP,
    SCRIPT_DRAW,
    SCRIPT_WANTS,
    SCRIPT_COUNT,
    SCRIPT_FUNCTIONS
} ScriptFunction;

typedef struct {
    char name[16];
    bool is_hold;
    ActionKind first_key;
    unsigned keys; /* a bit for each ActionKind */
} ScriptAction;

/* What a script says of itself. */
typedef struct {
    char file[OPTION_TEXT_SIZE]; /* for messages */
    double width;
    double height;
    char goal[OPTION_TEXT_SIZE];
    ScriptAction actions[MOST_ACTIONS];
    int action_count;
    bool has[SCRIPT_FUNCTIONS];
    bool reads_lever[sizeof(Levers) / sizeof(double)]; /* by the design's list, and then `gap` */
    bool reads_setting[MOST_SETTINGS];
} Script;

/* read.c: fills in all but `file`. Returns the code for machines to run, or NULL after an error. */
char *script_read(Script *script, const char *text, const Design *design, GameError *error);

/* machine.c */
typedef struct Machine Machine;

/* It keeps the design's settings as they are now, and nothing that it is given. NULL on an error.
 */
Machine *machine_new(const Script *script, const char *code, const Design *design,
                     GameError *error);
void machine_free(Machine *machine);

typedef enum { REPORT_HIT, REPORT_MISS, REPORT_LOSS, REPORT_FINISH } ReportKind;

typedef struct {
    ReportKind kind;
    double points;
    const char *cause;
} Report;

/* What one call of the script is given, and what comes of it. */
typedef struct ScriptCall {
    const Levers *levers;
    Random *random;
    bool is_imagined;    /* math.random gives what a person would expect: the middle */
    unsigned keys;       /* for `step`: a bit for each action */
    Area area;           /* for `draw`: it has the field's shape */
    double misjudgement; /* these three are for ramp.judge, in `wants` */
    uint64_t judge;
    int spawns;
    void (*report)(struct ScriptCall *call, Report report); /* only for `spawn` and `step` */
    Printout *printout;
    int frame;
    GameError *error; /* is left alone if all goes well */

    int action;    /* these three come from `wants` */
    double seen;   /* frames; infinite if it does not say */
    double beat;   /* frames; 0 if it does not say */
    double count;  /* from `count` */
    double effort; /* grows by the microseconds that the call is reckoned to take */
    bool ran_away; /* the error was a limit's */
} ScriptCall;

/* `start` gets a new `s`. A machine that has once returned false can only be freed. */
bool machine_call(Machine *machine, ScriptFunction function, ScriptCall *call);

/* The same, for a function that must leave `s` as it is. It is slow. */
bool machine_call_guarded(Machine *machine, ScriptFunction function, ScriptCall *call);

/* Fails if the script has changed anything outside `s`. */
bool machine_check_constants(Machine *machine, ScriptCall *call);

/* copy.c: gives `to` a copy of the other's `s`; with `keeps_others`, only over the fields it has.
 */
bool machine_copy_state(Machine *to, Machine *from, bool keeps_others, ScriptCall *call);

#endif
