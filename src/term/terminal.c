#include "term/terminal.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "term/link.h"
#include "term/screen.h"
#include "term/signals.h"

enum {
    READ_SIZE = 4096,
    MOST_EVENTS = READ_SIZE + 64,
    FIRST_PROBE_LEAD_MS = 10,
    FLOOD_KEYS = 12,
    PROSE_KEYS = 6,
    STALL_NOTE_BYTES = 1000,
    USUAL_CELLS = 80 * 24
};

static const double usual_budget = 4000;
static const double stall_note_seconds = 0.1;
static const double flood_seconds = 0.15;
static const double slow_panel_seconds = 0.5;
static const char probe[] = "\033[5n";

struct Terminal {
    Screen *screen;
    Canvas canvas;
    Link link;
    Decoder decoder;
    int event_count;
    int events_taken;
    bool frame_owed;
    bool painted;
    bool stall_noted;
    double panels_sent;
    double panels_due; /* infinite unless they were held back */
    double flood_until;
    double opened;
    bool hung_up;
    int ending_signal;
    Event events[MOST_EVENTS];
};

static void queue(Terminal *terminal, Event event)
{
    if (event.kind != EVENT_NONE && terminal->event_count < MOST_EVENTS)
        terminal->events[terminal->event_count++] = event;
}

void terminal_heartbeat(Terminal *terminal)
{
    if (!link_take_probe(&terminal->link, clock_seconds()))
        return;
    signals_set_replies_owed(terminal->link.probe_count);
    file_write_all(STDOUT_FILENO, probe, strlen(probe));
}

static void start_link(Terminal *terminal, double budget)
{
    bool multiplexed = getenv("TMUX") || getenv("STY");
    bool remote = getenv("SSH_CONNECTION") != NULL;
    double cells = screen_width(terminal->screen) * screen_height(terminal->screen);
    /* With no sign of a network, a larger window may have more. */
    double chosen = usual_budget * (remote ? 1 : fmax(1, cells / USUAL_CELLS));
    link_start(&terminal->link, budget > 0 ? budget : chosen, budget > 0 || (multiplexed && remote),
               clock_seconds());
    terminal_heartbeat(terminal);
    /* A moment for sshd to send that probe on, before the first screen joins it in one packet. */
    if (remote)
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, FIRST_PROBE_LEAD_MS);
}

Terminal *terminal_open(TerminalOptions options, Problems *problems)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        problems_error(problems, (Place){"ramplab", 0},
                       "this needs a terminal, and standard %s is not one; run it in a terminal, "
                       "or over SSH with \"ssh -t\"",
                       isatty(STDIN_FILENO) ? "output" : "input");
        return NULL;
    }
    signals_catch();
    Screen *screen = screen_open(options.ascii, problems);
    if (!screen) {
        signals_release();
        return NULL;
    }
    signals_set_restore_sequence(screen_restore_sequence(screen));
    Terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->screen = screen;
    terminal->frame_owed = true;
    terminal->panels_due = INFINITY;
    terminal->opened = clock_seconds();
    start_link(terminal, options.budget);
    return terminal;
}

static void give_back(Terminal *terminal)
{
    const Link *link = &terminal->link;
    int owed = terminal->hung_up ? 0 : link->probe_count;
    if (owed > 0 && !link_answers(link)) {
        /* A terminal that has said nothing by now never will. */
        double limit = terminal->opened + (getenv("SSH_CONNECTION") ? 2.5 : 0.9);
        owed = drain_replies(1, clock_poll_timeout(limit)) == 0 ? owed - 1 : 0;
    }
    drain_replies(owed, (int)(link_patience(link) * 1000));
    tcflush(STDIN_FILENO, TCIFLUSH);
    link_forget_probes(&terminal->link);
    signals_set_replies_owed(0);
    terminal->decoder = (Decoder){0};
    screen_leave(terminal->screen);
}

int terminal_close(Terminal *terminal)
{
    int ending_signal = terminal->ending_signal;
    give_back(terminal);
    signals_release();
    screen_close(terminal->screen);
    canvas_free(&terminal->canvas);
    free(terminal);
    return ending_signal;
}

static void repaint(Terminal *terminal, EventKind reason)
{
    screen_reset(terminal->screen);
    terminal->frame_owed = true;
    queue(terminal, (Event){.kind = reason});
}

static void suspend(Terminal *terminal)
{
    give_back(terminal);
    signals_suspend();
    screen_enter(terminal->screen);
    repaint(terminal, EVENT_AWAY);
}

static void take_signals(Terminal *terminal)
{
    for (int number; (number = signals_next()) != 0;) {
        if (number == SIGWINCH) {
            repaint(terminal, EVENT_REDRAW);
        } else if (number == SIGCONT) {
            screen_reclaim();
            repaint(terminal, EVENT_AWAY);
        } else if (number == SIGTSTP) {
            suspend(terminal);
        } else {
            terminal->hung_up |= number == SIGHUP;
            terminal->ending_signal = number == SIGHUP ? 0 : number;
            queue(terminal, (Event){.kind = EVENT_END});
        }
    }
}

/* Words with a space between them, which no play keys make. */
static bool looks_like_prose(const Terminal *terminal)
{
    bool seen[128] = {false};
    int distinct = 0;
    for (int i = 0; i < terminal->event_count; i++) {
        uint32_t key = terminal->events[i].kind == EVENT_KEY ? terminal->events[i].key : 0;
        if (key >= ' ' && key < COUNT_OF(seen) && !seen[key]) {
            seen[key] = true;
            distinct++;
        }
    }
    return seen[' '] && distinct >= PROSE_KEYS;
}

/* Nobody types this many keys at once: they were pasted, or held up by the link, and are stale. */
static void mark_flood(Terminal *terminal, double now)
{
    int keys = 0;
    bool pasted = false;
    bool ends_paste = false;
    for (int i = 0; i < terminal->event_count; i++) {
        keys += terminal->events[i].kind == EVENT_KEY;
        pasted |= terminal->events[i].pasted;
        ends_paste |= terminal->events[i].kind == EVENT_AWAY;
    }
    bool flood = keys >= FLOOD_KEYS || ends_paste || looks_like_prose(terminal) ||
                 (keys > 1 && now < terminal->flood_until);
    if (flood)
        terminal->flood_until = now + flood_seconds;
    for (int i = 0; flood && i < terminal->event_count; i++)
        terminal->events[i].pasted = true;
    /* Someone who typed at a frozen screen, and ended on Ctrl-C or Enter, meant that key. */
    Event *last = &terminal->events[max_int(0, terminal->event_count - 1)];
    if (flood && !pasted && (last->key == KEY_CONTROL_C || last->key == KEY_RETURN))
        last->pasted = false;
    if (flood || pasted)
        queue(terminal, (Event){.kind = EVENT_AWAY});
}

static void take_input(Terminal *terminal)
{
    unsigned char bytes[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        terminal->hung_up = true;
        queue(terminal, (Event){.kind = EVENT_END});
    }
    double now = clock_seconds();
    /* The top line shows the link's state, which the first replies and the end of a stall change.
     */
    terminal->frame_owed |= terminal->link.route.replies == 0 || link_stalled(&terminal->link, now);
    for (ssize_t i = 0; i < count; i++) {
        Event event = decoder_feed(&terminal->decoder, bytes[i], now);
        if (event.kind == EVENT_REPLY)
            link_reply(&terminal->link, now);
        else
            queue(terminal, event);
    }
    signals_set_replies_owed(terminal->link.probe_count);
    if (terminal->event_count > 0)
        link_key_arrived(&terminal->link, now);
    mark_flood(terminal, now);
}

bool terminal_wait(Terminal *terminal, double deadline, int other_fd)
{
    deadline = fmin(deadline, decoder_deadline(&terminal->decoder));
    deadline =
        fmin(deadline, terminal->frame_owed ? link_retry_time(&terminal->link, clock_seconds())
                                            : terminal->panels_due);
    struct pollfd sources[] = {
        {STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}, {other_fd, POLLIN, 0}};
    int ready = poll(sources, COUNT_OF(sources), clock_poll_timeout(deadline));

    terminal->event_count = terminal->events_taken = 0;
    if (sources[0].revents)
        take_input(terminal);
    if (sources[1].revents || ready < 0)
        take_signals(terminal);
    queue(terminal, decoder_expire(&terminal->decoder, clock_seconds()));
    terminal->frame_owed |= clock_seconds() >= terminal->panels_due;
    return sources[2].revents != 0;
}

bool terminal_next_event(Terminal *terminal, Event *event)
{
    while (terminal->events_taken < terminal->event_count) {
        *event = terminal->events[terminal->events_taken++];
        bool typed = event->kind == EVENT_KEY && !event->pasted;
        if (typed && event->key == KEY_CONTROL_C)
            event->kind = EVENT_END;
        if (typed && event->key == KEY_CONTROL_Z)
            suspend(terminal);
        else if (typed && event->key == KEY_CONTROL_L)
            repaint(terminal, EVENT_REDRAW);
        else
            return true;
    }
    return false;
}

void terminal_invalidate(Terminal *terminal)
{
    terminal->frame_owed = true;
}

Canvas *terminal_begin_frame(Terminal *terminal)
{
    if (!terminal->frame_owed || terminal->hung_up)
        return NULL;
    /* One frame goes into a stall, to say so in case it is only the replies that have stopped. */
    bool stalled = terminal->link.route.replies > 1 &&
                   link_stalled(&terminal->link, clock_seconds() - stall_note_seconds);
    bool notes_stall = stalled && !terminal->stall_noted;
    terminal->stall_noted = stalled;
    if (terminal->painted && !notes_stall &&
        link_allowance(&terminal->link, clock_seconds()) == 0) {
        terminal_heartbeat(terminal);
        return NULL;
    }
    canvas_resize(&terminal->canvas, screen_width(terminal->screen),
                  screen_height(terminal->screen));
    return &terminal->canvas;
}

void terminal_end_frame(Terminal *terminal, Area first)
{
    double now = clock_seconds();
    Link *link = &terminal->link;
    bool in_play = first.height < terminal->canvas.height;
    bool panels_wait = link_lean(link, now) && now < terminal->panels_sent + slow_panel_seconds;
    Delivery delivery = {terminal->painted ? max_int(terminal->stall_noted ? STALL_NOTE_BYTES : 1,
                                                     link_allowance(link, now))
                                           : INT_MAX,
                         first, panels_wait, in_play && link_starved(link, now)};
    Delivered sent = screen_show(terminal->screen, &terminal->canvas, delivery);
    link_sent(link, sent.bytes, sent.bytes >= delivery.allowance, now);
    terminal->painted = true;
    terminal->frame_owed = sent.cut || terminal->stall_noted;
    if (sent.rest_passed)
        terminal->panels_sent = now;
    terminal->panels_due =
        sent.rest_current ? INFINITY : terminal->panels_sent + slow_panel_seconds;
    if (sent.bytes > 0)
        terminal_heartbeat(terminal);
}

TerminalState terminal_state(const Terminal *terminal)
{
    double now = clock_seconds();
    const Link *link = &terminal->link;
    return (TerminalState){screen_width(terminal->screen),
                           screen_height(terminal->screen),
                           link_answers(link) ? link->route.round_trip : NAN,
                           link_stalled(link, now),
                           link->route.replies == 1,
                           .lean = link_lean(link, now)};
}
