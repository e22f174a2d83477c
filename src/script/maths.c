/* The parts of `math` that would otherwise differ from one run, or one computer, to the next. */
#include "base/memory.h"
#include "script/machine.h"

enum {
    BITS_KEPT = 36,
    LARGEST_WHOLE_POWER = 64,
    MOST_EXPECTED_DRAWS = 64, /* a loop that draws until it gets something new must end */
};

static int push_rounded(lua_State *lua, double value)
{
    int exponent = 0;
    double fraction = isfinite(value) ? frexp(value, &exponent) : value;
    lua_pushnumber(lua, ldexp(round(ldexp(fraction, BITS_KEPT)), exponent - BITS_KEPT));
    return 1;
}

static const struct {
    const char *name;
    double (*function)(double);
} rounded[] = {{"acos", acos},   {"asin", asin}, {"cos", cos},   {"cosh", cosh}, {"exp", exp},
               {"log10", log10}, {"sin", sin},   {"sinh", sinh}, {"tan", tan},   {"tanh", tanh}};

static int call_rounded(lua_State *lua)
{
    lua_Integer index = lua_tointeger(lua, lua_upvalueindex(1));
    return push_rounded(lua, rounded[index].function(luaL_checknumber(lua, 1)));
}

static int arc_tangent(lua_State *lua)
{
    return push_rounded(lua, atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

static int logarithm(lua_State *lua)
{
    double natural = log(luaL_checknumber(lua, 1));
    return push_rounded(lua, lua_isnoneornil(lua, 2) ? natural
                                                     : natural / log(luaL_checknumber(lua, 2)));
}

/* Multiplying is the same everywhere, and keeps a power of a whole number whole. */
static int power(lua_State *lua)
{
    double base = luaL_checknumber(lua, 1);
    double exponent = luaL_checknumber(lua, 2);
    if (exponent != floor(exponent) || fabs(exponent) > LARGEST_WHOLE_POWER)
        return push_rounded(lua, pow(base, exponent));
    double result = 1;
    for (int i = 0; i < (int)fabs(exponent); i++)
        result *= base;
    lua_pushnumber(lua, exponent < 0 ? 1 / result : result);
    return 1;
}

static int random_number(lua_State *lua)
{
    Machine *machine = machine_of(lua);
    const ScriptCall *call = machine->call;
    if (!call->random)
        return luaL_error(lua, "math.random follows a game's seed, so it works only once a game "
                               "has begun; call it in start");
    bool expects = call->is_imagined && machine->draws++ < MOST_EXPECTED_DRAWS;
    double unit = expects ? 0.5 : random_unit(call->random);
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, unit);
        return 1;
    }
    double low = count > 1 ? floor(luaL_checknumber(lua, 1)) : 1;
    double high = floor(luaL_checknumber(lua, count > 1 ? 2 : 1));
    if (!(low <= high))
        return luaL_error(lua, "math.random has no whole number from %f to %f", low, high);
    lua_pushnumber(lua, low + floor(unit * (high - low + 1)));
    return 1;
}

void natives_push_maths(lua_State *lua)
{
    static const luaL_Reg others[] = {{"atan", arc_tangent},     {"atan2", arc_tangent},
                                      {"log", logarithm},        {"pow", power},
                                      {"random", random_number}, {0}};
    luaL_newlib(lua, others);
    for (int i = 0; i < COUNT_OF(rounded); i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, call_rounded, 1);
        lua_setfield(lua, -2, rounded[i].name);
    }
}
