/* Seeking in a long game, and the work that a late key causes. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "modes/list.h"
#include "ui/game/play.h"

enum { GAME_SECONDS = 300, REPEATS = 51 };

static const double lag_seconds = 0.3;

/* Five minutes by the average bot, in a game that has no end. */
static void play_long_game(Play *play, const char *mode)
{
    Draft draft;
    bench_open_design(&draft, mode);
    Design *design = draft.now.design;
    design->game.lives = design->game.turns = 0;
    design->game.seconds = 0;
    play_new_game(play, design, "", 1, 0);
    play_hand_to(play, BOT_AVERAGE, 0);
    while (play->frame < GAME_SECONDS * design->game.fps)
        play_step_once(play, 0);
    draft_free(&draft);
}

/* One frame back from the end is the slowest: the game and its panels' history are made again. */
static double time_seek(Play *play)
{
    int end = play->frame;
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double started = cpu_seconds();
        play_seek(play, end - 1);
        times[i] = cpu_seconds() - started;
        play_seek(play, end);
    }
    return median(times, REPEATS);
}

static double time_late_key(Play *play)
{
    double times[REPEATS];
    double now = 0;
    play_hand_to(play, PERSON, now);
    play->lag = lag_seconds;
    play_resume(play, now);
    for (int i = -REPEATS; i < REPEATS; i++) {
        play_advance(play, now += 0.1);
        double started = clock_seconds();
        play_act(play, (Action){.kind = i % 2 ? ACT_LEFT : ACT_RIGHT}, now);
        times[i < 0 ? 0 : i] = clock_seconds() - started;
    }
    if (play->shown->frames_unsettled != (int)lround(lag_seconds * play_design(play)->game.fps))
        give_up("the key was not 300 ms late");
    return median(times, REPEATS);
}

int main(void)
{
    bench_start();
    print_heading(
        (const char *[]){"Game", "Seek in five minutes, ms", "Rewind of 300 ms, ms", NULL});
    for (int mode = 0; mode_names[mode]; mode++) {
        Play *play = memory_new(1, sizeof *play);
        play_long_game(play, mode_names[mode]);
        printf("| %s ", mode_names[mode]);
        print_cell(1000 * time_seek(play), 1, (Bound){AT_MOST, 20});
        print_cell(1000 * time_late_key(play), 3, (Bound){AT_MOST, 0.2});
        puts("|");
        play_free(play);
        free(play);
    }
    puts("| Goal | ≤ 20 | ≤ 0.2 |");
    return 0;
}
