#include "bench/support/players.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/random.h"
#include "base/text.h"
#include "bench/support/bench.h"
#include "support/scratch.h"

static const Contender contenders[MOST_CONTENDERS] = {
    {"stars", NULL, "How to play", "", {"p", "p"}, "Paused", 5000},
    {"rhythm", NULL, "How to play", "", {"p", "p"}, "Paused", 5000},
    {"dodger", NULL, "How to play", "", {"p", "p"}, "Paused", 8000},
    {"targeting", NULL, "How to play", "", {"p", "p"}, "Paused", 5000},
    {"ninvaders", "/usr/games/ninvaders", "SPACE", " ", {"l", "h"}, "/-^-\\", 0},
    {"vitetris", "/usr/games/vitetris", "Player", "\r\r\r", {"\033[C", "\033[D"}, NULL, 0},
};

const Contender *own_game(int index)
{
    return &contenders[index % OWN_GAMES];
}

int find_contenders(const Contender **found)
{
    int count = 0;
    for (int i = 0; i < MOST_CONTENDERS; i++) {
        if (!contenders[i].path || access(contenders[i].path, X_OK) == 0)
            found[count++] = &contenders[i];
        else
            printf("%s is left out: there is no %s.\n\n", contenders[i].name, contenders[i].path);
    }
    return count;
}

static Session *start(const char *const *argv, const char *awaited)
{
    Session *session = session_start((SessionOptions){.argv = argv, .home = bench_folder()});
    if (!session_wait_text(session, awaited))
        give_up("a game did not start");
    return session;
}

Session *open_contender(const Contender *contender)
{
    return start(contender->path ? WORDS(contender->path)
                                 : WORDS(program_path(), contender->name, "--seed", "1"),
                 contender->first_screen);
}

Session *play_contender(const Contender *contender)
{
    if (!contender->path)
        return start(WORDS(program_path(), contender->name, "--seed", "1", "--bot", "expert"),
                     "Score");
    Session *session = open_contender(contender);
    for (const char *key = contender->keys_to_play; *key; key++) {
        session_send(session, (char[]){*key, '\0'});
        session_run_for(session, 0.1);
    }
    return session;
}

void run_all_for(Session *const *sessions, int count, double seconds)
{
    struct pollfd sources[MOST_SESSIONS];
    for (int i = 0; i < count; i++)
        sources[i] = (struct pollfd){session_fd(sessions[i]), POLLIN, 0};
    double deadline = clock_seconds() + seconds;
    while (clock_seconds() < deadline) {
        poll(sources, (nfds_t)count, clock_poll_timeout(deadline));
        for (int i = 0; i < count; i++)
            if (sources[i].revents)
                session_pump(sessions[i], 0);
    }
}

void free_all(Session *const *sessions, int count)
{
    for (int i = 0; i < count; i++)
        session_free(sessions[i]);
}

static double proc_number(const Session *session, const char *file_name, const char *label)
{
    char path[64];
    char text[4096];
    TEXT_SET(path, "/proc/%d/%s", (int)session_pid(session), file_name);
    FILE *file = fopen(path, "r");
    if (!file)
        return NAN;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : NAN;
}

static Rates totals_of(const Session *session)
{
    size_t bytes = 0;
    session_output(session, &bytes);
    return (Rates){(double)bytes, proc_number(session, "io", "syscw:"),
                   proc_number(session, "schedstat", "") / 1e9,
                   proc_number(session, "status", "\nvoluntary_ctxt_switches:")};
}

void measure_all_for(Session *const *sessions, int count, double seconds, Rates *rates)
{
    /* The first screen is a cost of starting. */
    run_all_for(sessions, count, 1);
    for (int i = 0; i < count; i++)
        rates[i] = totals_of(sessions[i]);
    run_all_for(sessions, count, seconds);
    for (int i = 0; i < count; i++) {
        Rates after = totals_of(sessions[i]);
        session_pump(sessions[i], 0);
        if (session_ended(sessions[i]))
            give_up("a game ended while it was being measured");
        rates[i] = (Rates){(after.bytes - rates[i].bytes) / seconds,
                           (after.writes - rates[i].writes) / seconds,
                           (after.cpu_seconds - rates[i].cpu_seconds) / seconds,
                           (after.wake_ups - rates[i].wake_ups) / seconds};
    }
}

double peak_megabytes(const Session *session)
{
    return proc_number(session, "status", "VmHWM:") / 1024;
}

typedef struct {
    const char *marker;
    size_t place;
} Sighting;

/* A number that changes when the marker moves, comes or goes; with no marker, at any output. */
static size_t place_of(Session *session, const char *marker)
{
    size_t size = 0;
    session_output(session, &size);
    int x = 0;
    int y = 0;
    return !marker ? size : session_find(session, marker, &x, &y) ? (size_t)x + 1 : 0;
}

static bool has_moved(Session *session, const void *context)
{
    const Sighting *before = context;
    return place_of(session, before->marker) != before->place;
}

double key_milliseconds(const Contender *game)
{
    enum { PRESSES = 30 };
    Session *session = play_contender(game);
    Random random = {1};
    double times[PRESSES];
    for (int i = 0; i < PRESSES; i++) {
        /* Uneven waits keep the presses out of step with the frames. */
        session_run_for(session, random_between(&random, 0.03, 0.07));
        Sighting before = {game->marker, place_of(session, game->marker)};
        double pressed = clock_seconds();
        session_send(session, game->test_keys[i % 2]);
        session_wait_for(session, 0.3, has_moved, &before);
        times[i] = clock_seconds() - pressed;
    }
    session_free(session);
    return 1000 * median(times, PRESSES);
}
