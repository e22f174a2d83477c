/* The inside of a Machine, for the files of this folder. */
#ifndef RAMPLAB_SCRIPT_MACHINE_H
#define RAMPLAB_SCRIPT_MACHINE_H

#include <lauxlib.h>

#include "script/script.h"

/* These stay at the bottom of the machine's stack, so that a call looks nothing up. */
enum {
    SLOT_ERROR_HANDLER = 1,
    SLOT_LOADED, /* the table that load.lua returns */
    SLOT_LEVERS,
    SLOT_NO_KEYS, /* `keys`, while none is down */
    SLOT_PEN,
    SLOT_CONSTANT_NAMES,
    SLOT_CONSTANTS,
    SLOT_STATE,
    SLOT_FUNCTIONS, /* by ScriptFunction */
};

/* limits.c: what a machine has used. */
typedef struct {
    size_t bytes;
    bool memory_is_suspect; /* and will be looked into at the next instruction */
    bool has_large_block;
    bool block_is_too_large;
    double instructions; /* of this call, like the next two; 0 between calls */
    double most_instructions;
    double began; /* processor time, taken once the call has gone on for a while */
    double next_look;
    bool passed_limit;
} Usage;

struct Machine {
    lua_State *lua;
    Script script;
    Usage usage;
    ScriptCall *call;        /* the one under way */
    ScriptFunction function; /* SCRIPT_FUNCTIONS while none of those is running */
    int reports;             /* these two count within a call */
    int draws;
    int error_line;
    int lever_count;
    Levers levers; /* as the script last saw them */
};

static inline Machine *machine_of(lua_State *lua)
{
    void *machine;
    lua_getallocf(lua, &machine);
    return machine;
}

/* limits.c */
enum { INSTRUCTIONS_A_CALL = 1000000, INSTRUCTIONS_TO_START = 10 * INSTRUCTIONS_A_CALL };

lua_State *limits_open(Machine *machine);

/* The same game must meet a limit at the same place, whatever the machine ran before it. */
void limits_start_afresh(Machine *machine);

/* Raises a Lua error once the call has used up its budget. */
void limits_charge(lua_State *lua, double instructions);

/* machine.c */
extern const char *const script_function_names[];

/* One with Lua's libraries and no script. */
Machine *machine_open(const Script *script);

/* Pushes one of this folder's Lua files, such as "load", as a function. */
void machine_push_part(Machine *machine, const char *name);

/* Pushes a list of the design's levers, which ends in "gap". */
void machine_push_lever_names(Machine *machine, const Design *design);

/* As lua_pcall, within the limits. An error goes to `call`. */
bool machine_run(Machine *machine, int arguments, int results, double budget, ScriptCall *call);

/* Gives `call` an error, at the first line of the function. Returns false. */
bool machine_fail(Machine *machine, ScriptCall *call, ScriptFunction function, const char *format,
                  ...) __attribute__((format(printf, 4, 5)));

/* These push tables of functions for the Lua files: natives.c all of them, and the others a part.
 */
void natives_push(lua_State *lua);
void natives_push_maths(lua_State *lua);
void natives_push_pen(lua_State *lua);

#endif
