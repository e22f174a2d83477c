/* The functions of the sandbox that are written in C: `ramp`, and what its Lua files need. */
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "script/machine.h"

enum { MOST_REPORTS = 1000 };

static int report(lua_State *lua, const char *name, Report report)
{
    Machine *machine = machine_of(lua);
    if (machine->function != SCRIPT_STEP && machine->function != SCRIPT_SPAWN)
        return luaL_error(lua, "ramp.%s works only in step and spawn", name);
    if (++machine->reports > MOST_REPORTS)
        return luaL_error(lua, "there are over 1,000 hits and misses in one frame");
    machine->call->report(machine->call, report);
    return 0;
}

static int hit(lua_State *lua)
{
    double points = luaL_optnumber(lua, 1, 1);
    luaL_argcheck(lua, points >= 0 && points <= 1e6, 1, "points must be from 0 to a million");
    return report(lua, "hit", (Report){REPORT_HIT, .points = points});
}

static int miss(lua_State *lua)
{
    return report(lua, "miss", (Report){REPORT_MISS, .cause = luaL_optstring(lua, 1, "")});
}

static int lose(lua_State *lua)
{
    return report(lua, "lose", (Report){REPORT_LOSS, .cause = luaL_optstring(lua, 1, "")});
}

static int finish(lua_State *lua)
{
    return report(lua, "finish", (Report){.kind = REPORT_FINISH});
}

/* One player judges one thing in one way, however often they look at it. */
static int judge(lua_State *lua)
{
    const Machine *machine = machine_of(lua);
    if (machine->function != SCRIPT_WANTS)
        return luaL_error(lua, "ramp.judge works only in wants");
    const ScriptCall *call = machine->call;
    uint64_t parts[] = {call->judge, 0};
    double thing = luaL_optnumber(lua, 2, call->spawns);
    memcpy(&parts[1], &thing, sizeof thing);
    double error = call->misjudgement * random_normal(&(Random){hash_of(parts, COUNT_OF(parts))});
    lua_pushnumber(lua, luaL_checknumber(lua, 1) * (1 + error));
    return 1;
}

static int charge(lua_State *lua)
{
    limits_charge(lua, luaL_checknumber(lua, 1));
    return 0;
}

static int print(lua_State *lua)
{
    const ScriptCall *call = machine_of(lua)->call;
    if (call->printout)
        printout_add(call->printout, call->frame, luaL_checkstring(lua, 1));
    return 0;
}

/* Of a name and a list of names. The list holds on to its strings. */
static Nearest find_nearest(lua_State *lua)
{
    enum { LONGEST_NAME = 64, MOST_NAMES = 500 };
    Nearest nearest = {.typed = luaL_checkstring(lua, 1)};
    for (int i = 1; i <= MOST_NAMES && lua_objlen(lua, 1) < LONGEST_NAME; i++) {
        lua_rawgeti(lua, 2, i);
        if (lua_isstring(lua, -1) && lua_objlen(lua, -1) < LONGEST_NAME)
            nearest_offer(&nearest, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    return nearest;
}

static int suggest(lua_State *lua)
{
    Nearest nearest = find_nearest(lua);
    lua_pushstring(lua, nearest.best ? nearest_suggestion(&nearest).text : "");
    return 1;
}

static int slip_for(lua_State *lua)
{
    Nearest nearest = find_nearest(lua);
    lua_pushstring(lua, nearest.best && nearest.distance <= 1 ? nearest.best : NULL);
    return 1;
}

void natives_push(lua_State *lua)
{
    static const luaL_Reg helpers[] = {
        {"charge", charge}, {"print", print}, {"slip_for", slip_for}, {"suggest", suggest}, {0}};
    static const luaL_Reg ramp[] = {{"finish", finish}, {"hit", hit},   {"judge", judge},
                                    {"lose", lose},     {"miss", miss}, {0}};
    luaL_newlib(lua, helpers);
    luaL_newlib(lua, ramp);
    lua_setfield(lua, -2, "ramp");
    natives_push_maths(lua);
    lua_setfield(lua, -2, "maths");
    natives_push_pen(lua);
    lua_setfield(lua, -2, "pen");
}
