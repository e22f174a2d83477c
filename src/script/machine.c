#include "script/machine.h"

#include <lualib.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "engine/mode.h"

extern const ShippedFile script_sources[];

const char *const script_function_names[] = {"start", "spawn", "step", "draw", "wants", "count"};

/* Gives the line of a message that starts "NAME:LINE: ", and takes that off. 0 for any other. */
static int take_place(const char **message, const char *name)
{
    const char *after_name = text_after(*message, name);
    char *rest = NULL;
    long line = after_name ? strtol(after_name, &rest, 10) : 0;
    if (line <= 0 || line > INT32_MAX || !text_after(rest, ": "))
        return 0;
    *message = rest + strlen(": ");
    return (int)line;
}

/* An error within the library is the fault of the script's line that called it. */
static int note_error_line(lua_State *lua)
{
    enum { DEEPEST = 200 };
    lua_Debug frame;
    for (int level = 0; level < DEEPEST && lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && strcmp(frame.source, "=script") == 0) {
            machine_of(lua)->error_line = frame.currentline;
            break;
        }
    }
    return 1;
}

bool machine_fail(Machine *machine, ScriptCall *call, ScriptFunction function, const char *format,
                  ...)
{
    lua_Debug defined = {.linedefined = 1};
    if (function < SCRIPT_FUNCTIONS) {
        lua_pushvalue(machine->lua, SLOT_FUNCTIONS + (int)function);
        lua_getinfo(machine->lua, ">S", &defined);
    }
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    *call->error = (GameError){.line = defined.linedefined, .frame = call->frame};
    TEXT_SET(call->error->file, "%s", machine->script.file);
    TEXT_SET(call->error->cause, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

static bool take_error(Machine *machine, int status, ScriptCall *call)
{
    const char *message = lua_tostring(machine->lua, -1);
    if (!message || !*message)
        message = "the script called error, with no message";
    take_place(&message, "library:");
    int line = take_place(&message, "script:");
    bool overflows = strcmp(message, "stack overflow") == 0;
    if (overflows)
        message = "stack overflow; look for a function that calls itself without end";
    if (status == LUA_ERRMEM)
        message = "the script asks for too much memory; it can use up to 4 MB";
    call->ran_away = machine->usage.passed_limit || overflows || status == LUA_ERRMEM;
    machine_fail(machine, call, machine->function, "%s%s", message,
                 strstr(message, "' on bad self") ? "; call it with a dot, not a colon" : "");
    if (line > 0 || machine->error_line > 0)
        call->error->line = line > 0 ? line : machine->error_line;
    return false;
}

bool machine_run(Machine *machine, int arguments, int results, double budget, ScriptCall *call)
{
    static const double microseconds_an_instruction = 0.004;
    Usage *usage = &machine->usage;
    usage->most_instructions = budget;
    usage->instructions = usage->began = 0;
    machine->reports = machine->draws = 0;
    machine->call = call;
    int status = lua_pcall(machine->lua, arguments, results, SLOT_ERROR_HANDLER);
    machine->call = NULL;
    call->effort += usage->instructions * microseconds_an_instruction;
    return status == 0 || take_error(machine, status, call);
}

Machine *machine_open(const Script *script)
{
    static const lua_CFunction libraries[] = {luaopen_base, luaopen_debug, luaopen_math,
                                              luaopen_string, luaopen_table};
    Machine *machine = memory_new(1, sizeof *machine);
    machine->script = *script;
    machine->function = SCRIPT_FUNCTIONS;
    lua_State *lua = machine->lua = limits_open(machine);
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        lua_pushcfunction(lua, libraries[i]);
        lua_call(lua, 0, 0);
    }
    lua_pushcfunction(lua, note_error_line);
    limits_start_afresh(machine);
    return machine;
}

void machine_push_part(Machine *machine, const char *name)
{
    const char *text = embedded_text(script_sources, sentence("%s.lua", name).text);
    luaL_loadbuffer(machine->lua, text, strlen(text), "=library");
}

void machine_push_lever_names(Machine *machine, const Design *design)
{
    lua_newtable(machine->lua);
    for (int i = 0; i <= design->lever_count; i++) {
        lua_pushstring(machine->lua,
                       i < design->lever_count ? design->levers[i].option.name : "gap");
        lua_rawseti(machine->lua, -2, i + 1);
    }
}

static void push_settings(lua_State *lua, const Design *design)
{
    lua_newtable(lua);
    for (const Option *option = design->mode->options; option->name; option++) {
        if (option_is_switch(option))
            lua_pushboolean(lua, option_number(option, design->settings) != 0);
        else if (option_is_numeric(option))
            lua_pushnumber(lua, option_number(option, design->settings));
        else
            lua_pushstring(lua, option_text(option, design->settings));
        lua_setfield(lua, -2, option->name);
    }
}

/* Leaves what load.lua returns in its slot. Only that part runs any of the script. */
static bool load(Machine *machine, const char *code, const Design *design, ScriptCall *call)
{
    enum { NATIVE = SLOT_LOADED + 1, GLOBALS };
    lua_State *lua = machine->lua;
    machine_push_part(machine, "load");
    natives_push(lua);

    machine_push_part(machine, "library");
    lua_pushvalue(lua, NATIVE);
    machine_push_part(machine, "patterns");
    lua_pushvalue(lua, NATIVE);
    bool ok = machine_run(machine, 1, 1, INSTRUCTIONS_TO_START, call) &&
              machine_run(machine, 2, 1, INSTRUCTIONS_TO_START, call);
    if (!ok)
        return false;

    machine_push_part(machine, "constants");
    lua_getfield(lua, GLOBALS, "pairs");
    ok = machine_run(machine, 1, 1, INSTRUCTIONS_TO_START, call);
    lua_pushstring(lua, code);
    push_settings(lua, design);
    machine_push_lever_names(machine, design);
    return ok && machine_run(machine, 6, 1, INSTRUCTIONS_TO_START, call);
}

Machine *machine_new(const Script *script, const char *code, const Design *design, GameError *error)
{
    static const char *const slots[] = {"levers", "keys", "pen", "constant_names", "constants"};
    Machine *machine = machine_open(script);
    lua_State *lua = machine->lua;
    if (!load(machine, code, design, &(ScriptCall){.error = error})) {
        machine_free(machine);
        return NULL;
    }
    machine->lever_count = design->lever_count;
    for (int i = 0; i < COUNT_OF(slots); i++)
        lua_getfield(lua, SLOT_LOADED, slots[i]);
    lua_getfield(lua, SLOT_LOADED, "game");
    for (int i = 0; i < SCRIPT_FUNCTIONS; i++)
        lua_getfield(lua, SLOT_STATE, script_function_names[i]);
    lua_newtable(lua);
    lua_replace(lua, SLOT_STATE);
    lua_checkstack(lua, LUA_MINSTACK);
    return machine;
}

void machine_free(Machine *machine)
{
    if (machine)
        lua_close(machine->lua);
    free(machine);
}

/* It goes into the kept copy too, so that only the script's own changes show as changes. */
static void set_lever(lua_State *lua, int index, double value)
{
    lua_getfield(lua, SLOT_LOADED, "kept_levers");
    lua_getfield(lua, SLOT_LOADED, "lever_names");
    for (int kept = 0; kept < 2; kept++) {
        lua_rawgeti(lua, -1, index + 1);
        lua_pushnumber(lua, value);
        lua_rawset(lua, kept ? -4 : SLOT_LEVERS);
    }
    lua_pop(lua, 2);
}

static void follow_levers(Machine *machine, const Levers *levers)
{
    size_t size = (size_t)machine->lever_count * sizeof(double);
    if (machine->levers.gap == levers->gap && memcmp(&machine->levers, levers, size) == 0)
        return;
    for (int i = 0; i < machine->lever_count; i++)
        if (((const double *)levers)[i] != ((const double *)&machine->levers)[i])
            set_lever(machine->lua, i, ((const double *)levers)[i]);
    if (machine->levers.gap != levers->gap)
        set_lever(machine->lua, machine->lever_count, levers->gap);
    machine->levers = *levers;
}

/* A script may keep the table in `s`, as its last keys, so one is never changed afterwards. */
static void push_keys(const Machine *machine, unsigned keys)
{
    lua_State *lua = machine->lua;
    if (!keys) {
        lua_pushvalue(lua, SLOT_NO_KEYS);
        return;
    }
    lua_createtable(lua, 0, machine->script.action_count);
    for (int i = 0; i < machine->script.action_count; i++) {
        lua_pushboolean(lua, (int)(keys >> i & 1));
        lua_setfield(lua, -2, machine->script.actions[i].name);
    }
    lua_getmetatable(lua, SLOT_NO_KEYS);
    lua_setmetatable(lua, -2);
}

static bool read_frames(lua_State *lua, int index, double *frames)
{
    if (lua_isnil(lua, index))
        return true;
    *frames = lua_tonumber(lua, index);
    return lua_type(lua, index) == LUA_TNUMBER && *frames >= 0;
}

static bool read_want(Machine *machine, ScriptCall *call)
{
    const Script *script = &machine->script;
    lua_State *lua = machine->lua;
    call->action = NO_ACTION;
    call->seen = INFINITY;
    call->beat = 0;
    if (lua_toboolean(lua, -3)) {
        bool is_text = lua_type(lua, -3) == LUA_TSTRING;
        const char *name = is_text ? lua_tostring(lua, -3) : "";
        const char *names[MOST_ACTIONS + 1] = {0};
        for (int i = 0; i < script->action_count; i++) {
            names[i] = script->actions[i].name;
            call->action = strcmp(name, names[i]) == 0 ? i : call->action;
        }
        if (call->action == NO_ACTION)
            return machine_fail(machine, call, SCRIPT_WANTS,
                                "wants returned %s, which is no action's name; %s, or nil",
                                is_text ? sentence("\"%s\"", excerpt(name).text).text
                                        : sentence("a %s", luaL_typename(lua, -3)).text,
                                nearest_advice(name, names).text);
    } else if (lua_isnil(lua, -2)) {
        return true;
    }
    return (read_frames(lua, -2, &call->seen) && read_frames(lua, -1, &call->beat)) ||
           machine_fail(machine, call, SCRIPT_WANTS,
                        "after its action, wants can return only numbers of frames, from 0 up");
}

static bool read_count(Machine *machine, ScriptCall *call)
{
    call->count = lua_tonumber(machine->lua, -1);
    return (lua_type(machine->lua, -1) == LUA_TNUMBER && call->count >= 0 && call->count <= 1e6) ||
           machine_fail(machine, call, SCRIPT_COUNT,
                        "count must return a number from 0 to a million");
}

bool machine_call(Machine *machine, ScriptFunction function, ScriptCall *call)
{
    lua_State *lua = machine->lua;
    bool starts = function == SCRIPT_START;
    if (starts) {
        lua_newtable(lua);
        lua_replace(lua, SLOT_STATE);
        limits_start_afresh(machine);
    }
    follow_levers(machine, call->levers);
    bool takes_three = function == SCRIPT_STEP || function == SCRIPT_DRAW;
    lua_pushvalue(lua, SLOT_FUNCTIONS + (int)function);
    lua_pushvalue(lua, SLOT_STATE);
    lua_pushvalue(lua, SLOT_LEVERS);
    if (function == SCRIPT_STEP)
        push_keys(machine, call->keys);
    else if (function == SCRIPT_DRAW)
        lua_pushvalue(lua, SLOT_PEN);
    int results = function == SCRIPT_WANTS ? 3 : function == SCRIPT_COUNT;
    machine->function = function;
    bool ok = machine_run(machine, 2 + takes_three, results,
                          starts ? INSTRUCTIONS_TO_START : INSTRUCTIONS_A_CALL, call);
    machine->function = SCRIPT_FUNCTIONS;
    if (ok && results > 0) {
        ok = function == SCRIPT_WANTS ? read_want(machine, call) : read_count(machine, call);
        lua_pop(lua, results);
    }
    return ok;
}

bool machine_check_constants(Machine *machine, ScriptCall *call)
{
    lua_getfield(machine->lua, SLOT_LOADED, "check_constants");
    return machine_run(machine, 0, 0, INSTRUCTIONS_TO_START, call);
}

bool machine_call_guarded(Machine *machine, ScriptFunction function, ScriptCall *call)
{
    lua_getfield(machine->lua, SLOT_LOADED, "guard_state");
    lua_pushvalue(machine->lua, SLOT_STATE);
    if (!machine_run(machine, 1, 1, INSTRUCTIONS_TO_START, call) ||
        !machine_call(machine, function, call))
        return false;
    lua_pushstring(machine->lua, script_function_names[function]);
    return machine_run(machine, 1, 0, INSTRUCTIONS_TO_START, call) &&
           machine_check_constants(machine, call);
}
