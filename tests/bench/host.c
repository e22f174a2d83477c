/* A host's cost with 30 students playing and with 200, half by SSH and half by the page's protocol.
 */
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/maths.h"
#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "lab/statistics.h"
#include "support/hosting.h"
#include "support/remote.h"

enum { CLASS = 30, HALL = 200, WATCHED_SECONDS = 10, PRESSES = 100 };

/* One of these is used. */
typedef struct {
    Session *terminal;
    WebStudent page;
} Pupil;

typedef struct {
    Host host;
    Pupil pupils[HALL + 1];
    int count;
} Class;

static void pump_once(Class *room, double deadline)
{
    struct pollfd sources[HALL + 1];
    for (int i = 0; i < room->count; i++) {
        const Pupil *pupil = &room->pupils[i];
        sources[i] = (struct pollfd){pupil->terminal ? session_fd(pupil->terminal) : pupil->page.fd,
                                     POLLIN, 0};
    }
    poll(sources, (nfds_t)room->count, clock_poll_timeout(deadline));
    for (int i = 0; i < room->count; i++) {
        if (sources[i].revents && room->pupils[i].terminal)
            session_pump(room->pupils[i].terminal, 0);
        else if (sources[i].revents)
            web_pump(&room->pupils[i].page, 0);
    }
}

static void run_for(Class *room, double seconds)
{
    for (double end = clock_seconds() + seconds; clock_seconds() < end;)
        pump_once(room, end);
    session_pump(room->host.session, 0);
}

static bool shows(Pupil *pupil, const char *text)
{
    return pupil->terminal ? session_shows(pupil->terminal, text) : web_shows(&pupil->page, text);
}

static void press(Pupil *pupil, const char *key)
{
    if (pupil->terminal)
        session_send(pupil->terminal, key);
    else
        web_send(&pupil->page, true, key);
}

static void await(Class *room, Pupil *pupil, const char *text, bool shown)
{
    for (double end = clock_seconds() + 20; shows(pupil, text) != shown; pump_once(room, end))
        if (clock_seconds() > end)
            give_up("a student's screen did not answer");
}

static void fill(Class *room, int count)
{
    int first = room->count;
    while (room->count < count) {
        Sentence name = sentence("Student %d", room->count);
        Pupil *pupil = &room->pupils[room->count++];
        if (room->count % 2)
            *pupil = (Pupil){.terminal = ssh_student(&room->host, name.text, CLASS_CODE, NULL)};
        else
            *pupil = (Pupil){.page = web_student(room->host.web_port, "", name.text, CLASS_CODE)};
        await(room, pupil, "game 1 of 3", true);
    }
    run_for(room, 0.5);
    for (int i = 0; i < count; i++)
        if (i >= first || shows(&room->pupils[i], "Paused"))
            press(&room->pupils[i], " ");
    run_for(room, 3);
}

static double proc_number(const char *pid, const char *file, const char *label)
{
    Buffer text = {0};
    file_read_regular(sentence("/proc/%s/%s", pid, file).text, 1 << 16, &text);
    const char *found = strstr(buffer_text(&text), label);
    double number = found ? strtod(found + strlen(label), NULL) : NAN;
    buffer_free(&text);
    return number;
}

/* Of the server and all its students' processes. */
typedef struct {
    double cpu_seconds;
    double server_seconds;
    double shared_out_megabytes; /* each page is divided among the processes that have it */
    double largest_megabytes;    /* a student's peak resident size */
    double web_bytes;
} Totals;

static Totals totals_of(const Class *room)
{
    Totals totals = {0};
    pid_t server = session_pid(room->host.session);
    char **pids = file_list("/proc", "");
    for (char **name = pids; name && *name; name++) {
        pid_t pid = (pid_t)strtol(*name, NULL, 10);
        clockid_t clock;
        struct timespec used;
        if (pid == 0 || (pid != server && proc_number(*name, "status", "PPid:") != server) ||
            clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
            continue;
        double seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
        totals.cpu_seconds += seconds;
        totals.server_seconds += pid == server ? seconds : 0;
        totals.shared_out_megabytes += proc_number(*name, "smaps_rollup", "\nPss:") / 1024;
        if (pid != server)
            totals.largest_megabytes =
                fmax(totals.largest_megabytes, proc_number(*name, "status", "VmHWM:") / 1024);
    }
    file_list_free(pids);
    for (int i = 0; i < room->count; i++)
        totals.web_bytes += (double)room->pupils[i].page.bytes;
    return totals;
}

/* Returns the share of a core for each who is playing. A game that has stalled costs next to
 * nothing. */
static double measure_cost(Class *room)
{
    int count = room->count;
    Totals before = totals_of(room);
    double began = clock_seconds();
    run_for(room, WATCHED_SECONDS);
    Totals after = totals_of(room);
    double seconds = clock_seconds() - began;
    double cores = (after.cpu_seconds - before.cpu_seconds) / seconds;
    int playing = 0;
    for (int i = 0; i < count; i++)
        playing += !shows(&room->pupils[i], "Paused") && !shows(&room->pupils[i], "How to play");
    print_figure((Figure){playing, 0, "", {AT_LEAST, count}, "wall"},
                 "%d students: those whose game never stalled", count);
    print_figure(
        (Figure){100 * cores, 1, "% of a core", {count == CLASS ? AT_MOST : NO_GOAL, 50}, "CPU"},
        "their processes and the server");
    print_figure((Figure){100 * (after.server_seconds - before.server_seconds) / seconds,
                          1,
                          "% of a core",
                          {NO_GOAL, 0},
                          "CPU"},
                 "the server alone");
    print_figure((Figure){after.shared_out_megabytes / count, 1, " MB", {AT_MOST, 8}, ""},
                 "memory for each, the server's included, as the proportional set size");
    print_figure((Figure){after.largest_megabytes, 1, " MB", {NO_GOAL, 0}, ""},
                 "the largest peak resident size of a student, shared libraries included");
    print_figure((Figure){(after.web_bytes - before.web_bytes) / seconds / (playing / 2.0) / 1000,
                          1,
                          " KB/s",
                          {AT_MOST, 15},
                          "wall"},
                 "sent to each on the web");
    return cores / playing;
}

/* The three take turns at the pause key. Both SSH clients go through a relay with no delay. */
static void measure_keys(Class *room)
{
    Remote *remote = remote_new();
    remote_log_in(remote, "",
                  sentence("%s join %s --name Baseline", program_path(), room->host.board).text);
    Relay *relay = relay_start(room->host.ssh_port);
    Host relayed = room->host;
    relayed.ssh_port = relay->port;
    Pupil *timed[] = {&room->pupils[CLASS], &room->pupils[CLASS + 1], &room->pupils[1]};
    *timed[0] = (Pupil){.terminal = remote->session};
    *timed[1] = (Pupil){.terminal = ssh_student(&relayed, "Timed", CLASS_CODE, NULL)};
    room->count += 2;
    for (int i = 0; i < 2; i++) {
        await(room, timed[i], "game 1 of 3", true);
        run_for(room, 0.5);
        press(timed[i], " ");
    }
    run_for(room, 1);
    double times[3][PRESSES];
    for (int i = 0; i < 3 * PRESSES; i++) {
        Pupil *pupil = timed[i % 3];
        bool was_paused = shows(pupil, "Paused");
        double began = clock_seconds();
        press(pupil, "p");
        await(room, pupil, "Paused", !was_paused);
        times[i % 3][i / 3] = 1000 * (clock_seconds() - began);
        run_for(room, 0.023);
    }
    double slow[3];
    for (int i = 0; i < 3; i++) {
        qsort(times[i], PRESSES, sizeof(double), compare_doubles);
        slow[i] = quantile_of_sorted(times[i], PRESSES, 0.95);
    }
    print_figure((Figure){slow[0], 1, " ms", {NO_GOAL, 0}, "wall"},
                 "key to screen under sshd meanwhile, 95th percentile");
    print_figure((Figure){slow[1] - slow[0], 1, " ms", {AT_MOST, 3}, "wall"},
                 "added to that by the SSH door");
    print_figure((Figure){slow[2] - slow[0], 1, " ms", {AT_MOST, 3}, "wall"},
                 "added by the web door, without a browser's drawing");
    room->count -= 2;
    session_free(timed[1]->terminal);
    relay_free(relay);
    remote_free(remote);
}

int main(void)
{
    static Class room;
    bench_start();
    print_figure_heading();
    char *board = format_new("%s/board", bench_folder());
    /* The students press nothing, so the design has no lives. */
    run_program(program_path(),
                WORDS("teach", board, "--start", "stars", "--set", "game.lives=0", "--set",
                      "game.seconds=150", "--set", "difficulty.by=seconds"),
                "/dev/null");
    room.host = host_start(program_path(), bench_folder(), board,
                           WORDS("--headless", "--code", CLASS_CODE));
    fill(&room, CLASS);
    double each = measure_cost(&room);
    if (remote_obstacle())
        fprintf(stderr, "Keys are not timed: %s.\n", remote_obstacle());
    else
        measure_keys(&room);
    fill(&room, HALL);
    print_figure((Figure){measure_cost(&room) / each, 2, "×", {AT_MOST, 1.25}, "CPU"},
                 "CPU for each game in play, among 200 against among 30");
    for (int i = 0; i < room.count; i++) {
        if (room.pupils[i].terminal)
            session_free(room.pupils[i].terminal);
        else
            web_free(&room.pupils[i].page);
    }
    host_stop(&room.host);
    free(board);
    return 0;
}
