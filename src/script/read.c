/* Runs a script once, to learn what it says of itself. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "engine/mode.h"
#include "script/machine.h"

static void pop_flags(lua_State *lua, bool *flags)
{
    for (int i = 0; i < (int)lua_objlen(lua, -1); i++) {
        lua_rawgeti(lua, -1, i + 1);
        flags[i] = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static char *read_source(Script *script, const char *text, const Design *design, GameError *error)
{
    Machine *machine = machine_open(script);
    lua_State *lua = machine->lua;
    machine_push_part(machine, "source");
    lua_pushstring(lua, text);
    machine_push_lever_names(machine, design);
    lua_newtable(lua);
    for (int i = 0; design->mode->options[i].name; i++) {
        lua_pushstring(lua, design->mode->options[i].name);
        lua_rawseti(lua, -2, i + 1);
    }
    char *code = NULL;
    if (machine_run(machine, 3, 3, INSTRUCTIONS_TO_START, &(ScriptCall){.error = error})) {
        pop_flags(lua, script->reads_setting);
        pop_flags(lua, script->reads_lever);
        code = memory_string(lua_tostring(lua, -1));
    }
    machine_free(machine);
    return code;
}

static ScriptAction pop_action(lua_State *lua)
{
    ScriptAction action = {0};
    int table = lua_gettop(lua);
    lua_getfield(lua, table, "name");
    TEXT_SET(action.name, "%s", lua_tostring(lua, -1));
    lua_getfield(lua, table, "is_hold");
    action.is_hold = lua_toboolean(lua, -1);
    lua_getfield(lua, table, "keys");
    for (int i = (int)lua_objlen(lua, -1); i > 0; i--) {
        lua_rawgeti(lua, -1, i);
        action.first_key = (ActionKind)lua_tointeger(lua, -1);
        action.keys |= 1U << action.first_key;
        lua_pop(lua, 1);
    }
    lua_settop(lua, table - 1);
    return action;
}

static void read_table(Script *script, lua_State *lua)
{
    for (int i = 0; i < SCRIPT_FUNCTIONS; i++)
        script->has[i] = lua_isfunction(lua, SLOT_FUNCTIONS + i);
    lua_getfield(lua, SLOT_LOADED, "game");
    int game = lua_gettop(lua);
    lua_getfield(lua, game, "width");
    script->width = lua_tonumber(lua, -1);
    lua_getfield(lua, game, "height");
    script->height = lua_tonumber(lua, -1);
    lua_getfield(lua, game, "goal");
    TEXT_SET(script->goal, "%s", lua_isnil(lua, -1) ? "" : lua_tostring(lua, -1));
    lua_getfield(lua, SLOT_LOADED, "actions");
    script->action_count = (int)lua_objlen(lua, -1);
    for (int i = 0; i < script->action_count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        script->actions[i] = pop_action(lua);
    }
}

char *script_read(Script *script, const char *text, const Design *design, GameError *error)
{
    char *code = read_source(script, text, design, error);
    Machine *machine = code ? machine_new(script, code, design, error) : NULL;
    if (!machine) {
        free(code);
        return NULL;
    }
    read_table(script, machine->lua);
    machine_free(machine);
    return code;
}
