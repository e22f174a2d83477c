/* What a game costs its host, and how soon it answers, beside two other terminal games. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"

enum { PLAY_SECONDS = 60, REST_SECONDS = 2, CROWD_SECONDS = 8, STARTS = 9 };

/* The goals are for ramplab alone. */
static Bound at_most(const Contender *contender, double limit)
{
    return (Bound){contender->path ? NO_GOAL : AT_MOST, limit};
}

static double frame_rate(const char *name)
{
    Draft draft;
    bench_open_design(&draft, name);
    double fps = draft.now.design->game.fps;
    draft_free(&draft);
    return fps;
}

static void bench_cost(void)
{
    const Contender *games[MOST_CONTENDERS];
    Session *sessions[MOST_CONTENDERS] = {0};
    Rates rates[MOST_CONTENDERS];
    int count = find_contenders(games);
    for (int i = 0; i < count; i++)
        sessions[i] = play_contender(games[i]);
    measure_all_for(sessions, count, PLAY_SECONDS, rates);
    double ninvaders_cpu = NAN;
    for (int i = 0; i < count; i++)
        if (strcmp(games[i]->name, "ninvaders") == 0)
            ninvaders_cpu = rates[i].cpu_seconds;

    print_heading(WORDS("Game", "Bytes/s", "Writes/s", "Writes a frame", "CPU, % of a core",
                        "CPU against ninvaders", "Memory, MB"));
    for (int i = 0; i < count; i++) {
        printf("| %s ", games[i]->name);
        print_cell(rates[i].bytes, 0, at_most(games[i], games[i]->most_bytes_a_second));
        print_cell(rates[i].writes, 0, (Bound){0});
        print_cell(games[i]->path ? NAN : rates[i].writes / frame_rate(games[i]->name), 2,
                   at_most(games[i], 1.25));
        print_cell(100 * rates[i].cpu_seconds, 2, (Bound){0});
        print_cell(rates[i].cpu_seconds / ninvaders_cpu, 2, at_most(games[i], 1));
        print_cell(peak_megabytes(sessions[i]), 1, at_most(games[i], 9));
        printf("|\n");
    }
    printf("| Goal | ≤ 5000; dodger ≤ 8000 | | about 1 | | ≤ 1 | ≤ 9 |\n");
    free_all(sessions, count);
}

static double start_milliseconds(const Contender *game)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        double started = clock_seconds();
        Session *session = open_contender(game);
        times[i] = clock_seconds() - started;
        session_free(session);
    }
    return 1000 * median(times, STARTS);
}

static void measure_at_rest(const Contender **games, int count, bool paused, Rates *rates)
{
    Session *sessions[MOST_CONTENDERS] = {0};
    for (int i = 0; i < count; i++) {
        sessions[i] = paused ? play_contender(games[i]) : open_contender(games[i]);
        if (paused)
            session_send(sessions[i], "p");
    }
    measure_all_for(sessions, count, REST_SECONDS, rates);
    free_all(sessions, count);
}

static void bench_response(void)
{
    const Contender *games[MOST_CONTENDERS];
    Rates paused[MOST_CONTENDERS];
    Rates on_card[MOST_CONTENDERS];
    int count = find_contenders(games);
    measure_at_rest(games, count, true, paused);
    measure_at_rest(games, count, false, on_card);
    print_heading(WORDS("Game", "Key to screen, ms", "Start to first screen, ms",
                        "Wake-ups/s paused", "Wake-ups/s on the first screen"));
    for (int i = 0; i < count; i++) {
        double key = key_milliseconds(games[i]);
        double start = start_milliseconds(games[i]);
        printf("| %s ", games[i]->name);
        print_cell(key, 2, at_most(games[i], 1));
        print_cell(start, 1, at_most(games[i], 20));
        print_cell(paused[i].wake_ups, 1, at_most(games[i], 0));
        print_cell(on_card[i].wake_ups, 1, at_most(games[i], 0));
        printf("|\n");
    }
    printf("| Goal | ≤ 1 | ≤ 20 | 0 | 0 |\n");
}

static void measure_crowd(int count, Rates *rates)
{
    Session *sessions[MOST_SESSIONS] = {0};
    for (int i = 0; i < count; i++) {
        sessions[i] = play_contender(own_game(i));
        session_send(sessions[i], "p");
    }
    /* All go on together, so that each plays the same seconds of its game in any crowd. */
    run_all_for(sessions, count, 0.2);
    for (int i = 0; i < count; i++) {
        session_send(sessions[i], "p");
        run_all_for(sessions, count, 0.001);
    }
    measure_all_for(sessions, count, CROWD_SECONDS, rates);
    free_all(sessions, count);
}

static void bench_crowd(void)
{
    Rates alone[OWN_GAMES];
    Rates crowd[MOST_SESSIONS];
    measure_crowd(OWN_GAMES, alone);
    measure_crowd(MOST_SESSIONS, crowd);
    double cores = 0;
    double least_share = NAN;
    for (int i = 0; i < MOST_SESSIONS; i++) {
        cores += crowd[i].cpu_seconds;
        least_share = fmin(least_share, crowd[i].writes / alone[i % OWN_GAMES].writes);
    }
    print_figure_heading();
    print_figure((Figure){100 * cores, 0, "%", {AT_MOST, 50}, "CPU"},
                 "Share of one core for thirty players");
    print_figure((Figure){100 * least_share, 0, "%", {AT_LEAST, 95}, "wall"},
                 "Frames that the worst served of them gets, against playing alone");
}

int main(void)
{
    bench_start();
    bench_cost();
    puts("");
    bench_response();
    puts("");
    bench_crowd();
    return 0;
}
