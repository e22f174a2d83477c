/*
 * A game that a script plays. Only start, spawn and step ever run on its true state. Drawing and
 * bots get copies, in machines of their own, so that nothing they do can change the game.
 */
#ifndef RAMPLAB_MODES_SCRIPTED_H
#define RAMPLAB_MODES_SCRIPTED_H

#include "modes/script_mode.h"
#include "script/script.h"

typedef struct {
    Mode mode; /* first, so that a design's mode leads here */
    Script script;
    const char *text;
    const char *code;
    Control controls[MOST_ACTIONS + 1]; /* each action, on its first key */
    ActionKind stop_key; /* one that the script leaves free; ACT_NONE if it leaves none */
} ScriptMode;

static inline const ScriptMode *script_mode(const Design *design)
{
    return (const ScriptMode *)design->mode;
}

static inline const Script *script_of(const Design *design)
{
    return &script_mode(design)->script;
}

/* keys.c: a bit for each ActionKind. */
typedef struct {
    unsigned held;
    unsigned pressed; /* since the last step */
} Keys;

void keys_follow(Keys *keys, const Design *design, Action action);

/* A bit for each of the script's actions that is on in the next step. */
unsigned keys_take(Keys *keys, const Script *script);

/* The script's action on this key, or NO_ACTION. */
int action_of_key(const Script *script, ActionKind kind);

/* Fills in the mode's instructions and hints. */
void describe_keys(ScriptMode *scripted, Pool *pool);

/* logic.c */
enum { CAUSE_SIZE = 48 };

typedef struct {
    uint64_t setup; /* a hash of the script, its settings and its levers' names */
    uint64_t script_hash;
    Random stepping; /* apart from the spawns' stream, so that those are the same for any player */
    Keys keys;
    unsigned pressed;   /* the keys that went down for the last step */
    unsigned actions;   /* that were on in it */
    unsigned surprises; /* counts what a player could not have foreseen */
    int spawns;
    bool stands_still; /* a prediction has come to an end, which a late key may yet prevent */
    int last_miss;     /* a frame */
    char cause[CAUSE_SIZE];
} ScriptField;

static inline const ScriptField *script_field(const Game *game)
{
    return (const ScriptField *)game->field;
}

bool report_ends_game(Report report, const Game *game, const Design *design);

void scripted_start(Game *game, const Design *design);
void scripted_adapt(Game *game, const Design *design);
void scripted_act(Game *game, const Design *design, Action action);
void scripted_step(Game *game, const Design *design);
void scripted_copy(Game *to, const Game *from, const Design *design);

/* machines.c: the game's attachment. */
typedef enum { FOR_PLAY, FOR_PICTURE, FOR_BOT, MACHINE_USES } MachineUse;

typedef struct {
    Attachment attachment;
    Machine *machines[MACHINE_USES];
    uint64_t setups[MACHINE_USES]; /* that they were made for */
} Machines;

static inline Machines *machines_of(const Game *game)
{
    return (Machines *)game->attachment;
}

void machines_attach(Game *game);

/* A call with what every one needs. Its errors go to the game. */
static inline ScriptCall call_for(const Game *game, Random *random)
{
    return (ScriptCall){.levers = &game->levers,
                        .random = random,
                        .spawns = script_field(game)->spawns,
                        .printout = &game->attachment->printout,
                        .frame = game->frame,
                        .error = &game->attachment->error};
}

/* Makes one if there is none that fits the design. NULL after an error. */
Machine *machines_get(const Game *game, const Design *design, MachineUse use);

/* Gives that machine the state of the game. Returns false after an error. */
bool machines_copy_play(const Game *game, const Design *design, MachineUse use);

/* Follows every use of a machine: frees one that has failed, and returns whether it `succeeded`. */
bool machines_note(const Game *game, MachineUse use, ScriptCall *call, bool succeeded);

static inline bool machines_call(const Game *game, MachineUse use, ScriptFunction function,
                                 ScriptCall *call)
{
    return machines_note(game, use, call,
                         machine_call(machines_of(game)->machines[use], function, call));
}

/* view.c */
void scripted_draw(Area area, const Scene *scene);
Action scripted_point(Area area, const Scene *scene, int x, int y);
int scripted_population(const Game *game, const Design *design);
void scripted_read_out(const Scene *scene, Readout *readout);
void scripted_inspect(const Game *game, const Design *design);

/* bot.c and bot_measures.c */
extern const ModeBot scripted_bot;
extern const ModeBot no_bot;
extern const ModeMeasures scripted_measures;

#endif
