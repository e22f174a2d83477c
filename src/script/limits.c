/*
 * Stops a script that loops or allocates without end. The budget is counted in instructions, so it
 * is the same on every machine. LuaJIT counts only in its interpreter, so its compiler stays off.
 */
#include <stdlib.h>
#include <time.h>

#include "base/clock.h"
#include "script/machine.h"

enum {
    INSTRUCTIONS_BETWEEN_LOOKS = 500,
    INSTRUCTIONS_BETWEEN_CLOSE_LOOKS = 25, /* once there is a large string for them to work on */
    LARGE_BLOCK = 1 << 16,
    MEGABYTE = 1 << 20,
    LARGEST_BLOCK = MEGABYTE, /* so that no one instruction takes long */
    MOST_BYTES_IN_USE = 4 * MEGABYTE,
    SUSPECT_BYTES = 3 * MOST_BYTES_IN_USE, /* garbage included */
    REFUSED_BYTES = 4 * SUSPECT_BYTES,
};

/* For a loop whose few instructions each work on a huge string. */
static const double most_seconds = 0.3;
static const double seconds_between_looks = 0.01;

static void stop(lua_State *lua, const char *why)
{
    machine_of(lua)->usage.passed_limit = true;
    lua_pushstring(lua, why);
    lua_error(lua);
}

void limits_charge(lua_State *lua, double instructions)
{
    Usage *usage = &machine_of(lua)->usage;
    usage->instructions += instructions;
    if (!(usage->instructions <= usage->most_instructions))
        stop(lua, usage->most_instructions > INSTRUCTIONS_A_CALL
                      ? "the script was stopped here after 10 million steps; look for a loop that "
                        "never ends, or a huge string or pattern"
                      : "the script was stopped here after a million steps in one frame; look for "
                        "a loop that never ends, or a huge string or pattern");
}

/* The wall clock is cheap to read, but runs on while the program waits its turn. */
static void check_time(lua_State *lua, Usage *usage)
{
    double now = clock_seconds();
    if (now < usage->next_look)
        return;
    usage->next_look = now + seconds_between_looks;
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    double seconds = (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
    if (usage->began == 0)
        usage->began = seconds;
    if (seconds > usage->began + most_seconds)
        stop(lua, "the script was stopped here, as it took too long; look for a loop that never "
                  "ends");
}

static void check_memory(lua_State *lua, Usage *usage)
{
    if (usage->block_is_too_large)
        stop(lua, "a string or a table has grown past 1 MB; look for one that grows without end");
    lua_gc(lua, LUA_GCCOLLECT, 0);
    if (usage->bytes > MOST_BYTES_IN_USE)
        stop(lua, "the script uses more than 4 MB; look for a table that grows without end");
    usage->memory_is_suspect = false;
}

static int instructions_between_looks(const Usage *usage)
{
    return usage->has_large_block ? INSTRUCTIONS_BETWEEN_CLOSE_LOOKS : INSTRUCTIONS_BETWEEN_LOOKS;
}

static void look(lua_State *lua, lua_Debug *unused)
{
    (void)unused;
    Usage *usage = &machine_of(lua)->usage;
    int since_last = lua_gethookcount(lua);
    if (since_last != instructions_between_looks(usage))
        lua_sethook(lua, look, LUA_MASKCOUNT, instructions_between_looks(usage));
    if (usage->memory_is_suspect)
        check_memory(lua, usage);
    check_time(lua, usage);
    limits_charge(lua, since_last);
}

/* A refusal here would come with no line, so it is kept for what the next look could not stop. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Machine *machine = context;
    Usage *usage = &machine->usage;
    size_t bytes = usage->bytes + size - old_size;
    if (size > old_size && machine->call && (size > LARGE_BLOCK || bytes > SUSPECT_BYTES)) {
        if (bytes > REFUSED_BYTES)
            return NULL;
        usage->has_large_block |= size > LARGE_BLOCK;
        usage->block_is_too_large |= size > LARGEST_BLOCK;
        usage->memory_is_suspect |= size > LARGEST_BLOCK || bytes > SUSPECT_BYTES;
        lua_sethook(machine->lua, look, LUA_MASKCOUNT, 1);
    }
    usage->bytes = bytes;
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

void limits_start_afresh(Machine *machine)
{
    lua_sethook(machine->lua, look, LUA_MASKCOUNT, instructions_between_looks(&machine->usage));
}

lua_State *limits_open(Machine *machine)
{
    return lua_newstate(allocate, machine);
}
