#include "support/scripts.h"

#include "support/fixtures.h"
#include "support/workspace.h"

int scripts_set_up(void **state)
{
    return fixtures_set_up(state) || scratch_enter(state);
}

int scripts_tear_down(void **state)
{
    return fixtures_tear_down(state) || scratch_leave(state);
}

void write_script(const char *lua)
{
    write_text("my.lua", TEXT("local game = { width = 100, height = 50, taps = { go = 'space' } }\n"
                              "function game.start() end function game.step() end "
                              "function game.draw() end function game.wants() end\n"
                              "%s\nreturn game\n",
                              lua));
}

void write_game(const char *ini, const char *lua)
{
    write_text("my.ini", TEXT("[game]\nscript = my.lua\n%s\n", ini));
    write_script(lua);
}
