/*
 * What lag costs a player. One script plays the same games through OpenSSH at several round
 * trips, side by side, and once more with the allowance for lag switched off.
 */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"
#include "bench/support/script.h"
#include "support/remote.h"

enum { PLAY_SECONDS = 60, TICKS_A_SECOND = 60, DODGER_SEEDS = 4, GAMES = 1 + DODGER_SEEDS };

typedef struct {
    const char *name;
    int round_trip_ms;
    const char *options;
    Bound goal; /* for the difference in stars, as a percentage */
} Route;

static const Route routes[] = {{"0 ms", 0, "", {NO_GOAL, 0}},
                               {"150 ms", 150, "", {AT_MOST, 5}},
                               {"300 ms", 300, "", {AT_MOST, 5}},
                               {"300 ms, `--offset 0`", 300, "--offset 0", {NO_GOAL, 0}}};

enum { SEATS = COUNT_OF(routes) * GAMES };

typedef struct {
    const Route *route;
    Remote *remote;
    Script script;
    bool playing;
} Seat;

static Seat seats[SEATS];
static Session *sessions[SEATS];

/* The game waits for a line, since a terminal that is left unread would look like a slow link. */
static void log_in(Seat *seat, const Route *route, const ScriptedGame *game, int seed)
{
    Remote *remote = remote_new();
    scratch_write(remote->scratch, "trial.ini", game->design);
    char *commands = format_new("read -r go\n"
                                "ramplab trial.ini --ascii --seed %d --set game.seconds=%d %s\n"
                                "ramplab replay --format csv >result.csv",
                                seed, PLAY_SECONDS, route->options);
    if (!remote_run(remote, 0, route->round_trip_ms, commands))
        give_up("cannot log in");
    free(commands);
    *seat = (Seat){route, remote, script_start(game, remote->session), false};
}

static void send_to_all(const char *keys)
{
    for (int i = 0; i < SEATS; i++)
        session_send(sessions[i], keys);
}

static void take_turn(Seat *seat, int tick)
{
    Session *session = seat->remote->session;
    if (tick % (TICKS_A_SECOND / seat->script.game->fps) != 0)
        return;
    if (tick % TICKS_A_SECOND == 0 && session_shows(session, "Paused"))
        give_up("a game paused itself: the machine is too busy");
    seat->playing = seat->playing || !session_shows(session, "How to play");
    if (seat->playing && seat->script.frame < PLAY_SECONDS * seat->script.game->fps)
        script_step(&seat->script, seat->route->round_trip_ms / 1000.0);
}

static void play_all(void)
{
    send_to_all("\r");
    run_all_for(sessions, SEATS, 4);
    for (int i = 0; i < SEATS; i++)
        if (!session_wait_text(sessions[i], "How to play"))
            give_up("a game did not start");
    send_to_all(" ");
    double started = clock_seconds();
    for (int tick = 0; tick < (PLAY_SECONDS + 2) * TICKS_A_SECOND; tick++) {
        run_all_for(sessions, SEATS, started + (double)tick / TICKS_A_SECOND - clock_seconds());
        for (int i = 0; i < SEATS; i++)
            take_turn(&seats[i], tick);
    }
    send_to_all("\003");
    run_all_for(sessions, SEATS, 1);
}

typedef struct {
    double hits;
    double misses;
} Result;

static double field_of(const char *row, int index)
{
    for (; row && index > 0; index--)
        row = strchr(row + 1, ',');
    if (!row)
        give_up("a game left no recording");
    return strtod(row + 1, NULL);
}

static Result result_of(const Seat *seat)
{
    enum { SECONDS_FIELD = 4, HITS_FIELD, MISSES_FIELD };
    if (session_wait_exit(seat->remote->session) != 0)
        give_up("a game's recording did not play true");
    const char *row = strchr(scratch_read(seat->remote->scratch, "result.csv"), '\n');
    if (field_of(row, SECONDS_FIELD) < PLAY_SECONDS)
        give_up("a game was cut short: the machine is too busy");
    return (Result){field_of(row, HITS_FIELD), field_of(row, MISSES_FIELD)};
}

static void print_results(void)
{
    print_heading(WORDS("Round trip", "Stars caught", "Stars missed", "Difference from 0 ms, %",
                        "Dodger: touches a minute", "Fewest", "Most"));
    double usual = result_of(&seats[0]).hits;
    for (const Seat *seat = seats; seat < seats + SEATS; seat += GAMES) {
        Result stars = result_of(seat);
        double sum = 0;
        double fewest = INFINITY;
        double most = 0;
        for (int i = 1; i < GAMES; i++) {
            double touches = result_of(seat + i).misses * 60 / PLAY_SECONDS;
            sum += touches;
            fewest = fmin(fewest, touches);
            most = fmax(most, touches);
        }
        printf("| %s ", seat->route->name);
        print_cell(stars.hits, 0, (Bound){0});
        print_cell(stars.misses, 0, (Bound){0});
        print_cell(100 * fabs(stars.hits / usual - 1), 1, seat->route->goal);
        print_cell(sum / DODGER_SEEDS, 1, (Bound){0});
        print_cell(fewest, 0, (Bound){0});
        print_cell(most, 0, (Bound){0});
        printf("|\n");
    }
    printf("| Goal | | | ≤ 5 | | | |\n");
}

int main(void)
{
    bench_start();
    if (remote_obstacle()) {
        printf("Lag is left out: %s.\n", remote_obstacle());
        return 0;
    }
    for (int i = 0; i < SEATS; i++) {
        int game = i % GAMES;
        log_in(&seats[i], &routes[i / GAMES], game == 0 ? &scripted_stars : &scripted_dodger,
               max_int(1, game));
        sessions[i] = seats[i].remote->session;
    }
    play_all();
    print_results();
    for (int i = 0; i < SEATS; i++)
        remote_free(seats[i].remote);
    return 0;
}
