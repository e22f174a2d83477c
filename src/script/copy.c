/*
 * Copies `s` from one machine to another. Two fields that hold one table still do so, and one that
 * holds a constant of the script's gets the other machine's constant of that name.
 */
#include "base/maths.h"
#include "script/machine.h"

enum { MOST_VALUES = 50000, BYTES_A_VALUE = 64, USUAL_FIELDS = 4 };

/* Each machine has a list of the tables met so far, at the same place on its stack. */
enum { SLOT_TABLES = SLOT_FUNCTIONS + SCRIPT_FUNCTIONS, SLOT_FILLING };

typedef struct {
    lua_State *from;
    lua_State *to;
    int tables;
    size_t values;
    bool met_function;
} Copy;

static bool push_constant(const Copy *copy, int index)
{
    lua_pushvalue(copy->from, index);
    lua_rawget(copy->from, SLOT_CONSTANT_NAMES);
    const char *name = lua_tostring(copy->from, -1);
    lua_pop(copy->from, 1);
    if (!name)
        return false;
    lua_getfield(copy->to, SLOT_CONSTANTS, name);
    bool found = !lua_isnil(copy->to, -1);
    lua_pop(copy->to, !found);
    return found;
}

/* Lists the table, and its twin on top of the other stack, to be filled later. */
static void list_table(Copy *copy, int index)
{
    copy->tables++;
    lua_pushvalue(copy->to, -1);
    lua_rawseti(copy->to, SLOT_TABLES, copy->tables);
    lua_pushvalue(copy->from, index);
    lua_rawseti(copy->from, SLOT_TABLES, copy->tables);
    lua_pushvalue(copy->from, index);
    lua_pushinteger(copy->from, copy->tables);
    lua_rawset(copy->from, SLOT_TABLES);
}

static void push_table(Copy *copy, int index)
{
    lua_pushvalue(copy->from, index);
    lua_rawget(copy->from, SLOT_TABLES);
    int place = (int)lua_tointeger(copy->from, -1);
    lua_pop(copy->from, 1);
    if (place > 0) {
        lua_rawgeti(copy->to, SLOT_TABLES, place);
    } else if (!push_constant(copy, index)) {
        int length = min_int((int)lua_objlen(copy->from, index), BYTES_A_VALUE);
        lua_createtable(copy->to, length, length > 0 ? 0 : USUAL_FIELDS);
        list_table(copy, index);
    }
}

static void push_value(Copy *copy, int index)
{
    int type = lua_type(copy->from, index);
    size_t length = 0;
    if (type == LUA_TNUMBER) {
        lua_pushnumber(copy->to, lua_tonumber(copy->from, index));
    } else if (type == LUA_TSTRING) {
        const char *text = lua_tolstring(copy->from, index, &length);
        lua_pushlstring(copy->to, text, length);
        copy->values += length / BYTES_A_VALUE;
    } else if (type == LUA_TTABLE) {
        push_table(copy, index);
    } else if (type == LUA_TBOOLEAN || !push_constant(copy, index)) {
        lua_pushboolean(copy->to, lua_toboolean(copy->from, index));
        copy->met_function |= type != LUA_TBOOLEAN;
    }
}

static void fill_table(Copy *copy, int place)
{
    lua_rawgeti(copy->from, SLOT_TABLES, place);
    lua_rawgeti(copy->to, SLOT_TABLES, place);
    lua_pushnil(copy->from);
    while (copy->values <= MOST_VALUES && lua_next(copy->from, SLOT_FILLING)) {
        copy->values++;
        push_value(copy, SLOT_FILLING + 1);
        push_value(copy, SLOT_FILLING + 2);
        lua_rawset(copy->to, SLOT_FILLING);
        lua_pop(copy->from, 1);
    }
    lua_settop(copy->from, SLOT_TABLES);
    lua_settop(copy->to, SLOT_TABLES);
}

bool machine_copy_state(Machine *to, Machine *from, bool keeps_others, ScriptCall *call)
{
    enum { USUAL_TABLES = 8 };
    static const double microseconds_a_value = 0.1;
    Copy copy = {from->lua, to->lua, .tables = 0};
    lua_createtable(copy.from, USUAL_TABLES, USUAL_TABLES);
    lua_createtable(copy.to, USUAL_TABLES, 0);
    if (!keeps_others) {
        lua_createtable(copy.to, 0, 2 * USUAL_FIELDS);
        lua_replace(copy.to, SLOT_STATE);
    }
    lua_pushvalue(copy.to, SLOT_STATE);
    list_table(&copy, SLOT_STATE);
    lua_pop(copy.to, 1);
    for (int place = 1; place <= copy.tables && copy.values <= MOST_VALUES; place++)
        fill_table(&copy, place);
    lua_pop(copy.from, 1);
    lua_pop(copy.to, 1);
    call->effort += (double)copy.values * microseconds_a_value;
    if (copy.values > MOST_VALUES)
        return machine_fail(from, call, SCRIPT_STEP,
                            "s holds more than 50,000 values; look for a table that grows without "
                            "end, and remove what has left the field");
    return !copy.met_function ||
           machine_fail(from, call, SCRIPT_STEP,
                        "s holds a function that was made during play, and so cannot be copied; "
                        "keep only numbers, strings, booleans and tables in s");
}
