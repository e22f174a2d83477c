/* A scripted game: its speed beside bare LuaJIT, its cost on screen, and the LED task. */
#include <lauxlib.h>
#include <lualib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"
#include "design/shipped.h"
#include "lab/forecast.h"
#include "lab/simulator.h"

enum { REPEATS = 3, GAMES = 300, BARE_FRAMES = 2000000, PLAY_SECONDS = 20 };

static const char bare_loop[] = "local text, frames = ...\n"
                                "settings = { gravity = 0.25, flap = 4.6, scroll = 2.2 }\n"
                                "ramp = { hit = function() end, miss = function() end }\n"
                                "local game, s, keys = loadstring(text)(), {}, {}\n"
                                "local levers = { opening = 160, speed = 1, window = 1 }\n"
                                "game.start(s)\n"
                                "for frame = 1, frames do\n"
                                "  if frame % 96 == 0 then game.spawn(s, levers) end\n"
                                "  keys.flap = game.wants(s, levers) == 'flap'\n"
                                "  game.step(s, levers, keys)\n"
                                "end\n";

/* Million frames a CPU second, with no budget, no ladder and no limits on the player. */
static double bare_speed(bool compiles)
{
    const ShippedFile *file = shipped_files;
    while (strcmp(file->path, "examples/hop.lua") != 0)
        file++;
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    bool failed =
        luaL_dostring(lua, compiles ? "" : "jit.off()") || luaL_loadstring(lua, bare_loop);
    lua_pushstring(lua, (const char *)file->text);
    lua_pushnumber(lua, BARE_FRAMES);
    double started = cpu_seconds();
    if (failed || lua_pcall(lua, 2, 0, 0) != 0)
        give_up(lua_tostring(lua, -1));
    double seconds = cpu_seconds() - started;
    lua_close(lua);
    return BARE_FRAMES / 1e6 / seconds;
}

static double bot_speed(const Design *design, BotKind bot, int jobs, double (*clock)(void))
{
    double speeds[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        Trial trial = {design, .bot = bot};
        double started = clock();
        batch_run(&trial, 1, (BatchPlan){GAMES, 1, 1, FORECAST_SECONDS, jobs}, (Progress){0});
        speeds[i] = trial_summary(&trial).frames / 1e6 / (clock() - started);
        trial_free(&trial);
    }
    return median(speeds, REPEATS);
}

static double first_forecast_seconds(void)
{
    double started = clock_seconds();
    Draft draft;
    Forecast forecast = {0};
    bench_open_design(&draft, "hop");
    forecast_request(&forecast, (ForecastRequest){draft.now.design, .holds_levels = true,
                                                  .jobs = processor_count()});
    while (forecast.now.games == 0)
        forecast_update(&forecast, clock_seconds());
    double seconds = clock_seconds() - started;
    forecast_free(&forecast);
    draft_free(&draft);
    return seconds;
}

static void bench_lab(void)
{
    Draft draft;
    bench_open_design(&draft, "hop");
    const Design *design = draft.now.design;
    for (BotKind bot = 0; bot < HUMAN_BOTS; bot++)
        print_figure((Figure){bot_speed(design, bot, 1, cpu_seconds), 2, "", {AT_LEAST, 1}, "CPU"},
                     "Million frames a second of hop, with the %s bot", bot_names[bot]);
    for (int compiles = 0; compiles < 2; compiles++)
        print_figure((Figure){bare_speed(compiles), 1, "", {NO_GOAL, 0}, "CPU"},
                     "The same script in a bare loop of LuaJIT's %s",
                     compiles ? "compiler" : "interpreter");
    double gain = bot_speed(design, BOT_AVERAGE, 2, clock_seconds) /
                  bot_speed(design, BOT_AVERAGE, 1, clock_seconds);
    print_figure((Figure){gain, 2, "×", {AT_LEAST, 1.7}, "wall"}, "Two threads against one");
    print_figure((Figure){first_forecast_seconds(), 3, " s", {AT_MOST, 0.3}, "wall"},
                 "From opening hop to its first forecast");
    draft_free(&draft);
}

static void bench_screen(void)
{
    Contender hop = *own_game(0);
    hop.name = "hop";
    Session *session = play_contender(&hop);
    Rates rates;
    measure_all_for(&session, 1, PLAY_SECONDS, &rates);
    print_figure((Figure){peak_megabytes(session), 1, " MB", {AT_MOST, 12}, "none"},
                 "Peak memory while the expert bot plays it on screen");
    print_figure((Figure){rates.bytes, 0, "", {NO_GOAL, 0}, "none"}, "Bytes a second");
    session_free(session);
    print_figure((Figure){key_milliseconds(&hop), 2, " ms", {AT_MOST, 1}, "wall"}, "Key to screen");
}

static void bench_led(void)
{
    enum { LED_GAMES = 100, LONGEST_LOOK = 300 };
    print_heading(
        WORDS("Missed, % by the look in ms", "0", "50", "100", "150", "200", "250", "300"));
    for (int steady = 1; steady >= 0; steady--) {
        printf("| expert, %s ", steady ? "on a steady beat" : "at random");
        for (int look = 0; look <= LONGEST_LOOK; look += 50) {
            Edits flags = {0};
            edits_set(&flags, "script", "steady", steady ? "1" : "0");
            edits_set(&flags, "lever.look", "value", sentence("%d", look).text);
            Draft draft;
            if (!draft_open(&draft, "led", NULL, &flags, IGNORE_PROBLEMS))
                give_up("the example led does not open");
            Trial trial = {draft.now.design, .bot = BOT_EXPERT};
            trial_play(&trial, LED_GAMES, FORECAST_SECONDS, NULL);
            print_cell(100 * (1 - trial_summary(&trial).hit_rate.value), 0, (Bound){0});
            trial_free(&trial);
            draft_free(&draft);
            edits_free(&flags);
        }
        puts("|");
    }
}

int main(void)
{
    bench_start();
    print_figure_heading();
    bench_lab();
    bench_screen();
    puts("");
    bench_led();
    return 0;
}
