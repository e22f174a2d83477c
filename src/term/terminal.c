#include "term/terminal.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "term/browser.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/screen.h"
#include "term/signals.h"

enum { FIRST_PROBE_LEAD_MS = 10, STALL_NOTE_BYTES = 1000, USUAL_CELLS = 80 * 24 };

static const double usual_budget = 4000;
static const double stall_note_seconds = 0.1;
static const double slow_panel_seconds = 0.5;

static const char width_advice[] =
    "This terminal draws symbols too wide, so the screen is in ASCII.";
static const char mosh_advice[] = "mosh hides the lag. For fair play use ssh, or give --offset MS.";
static const char multiplexer_advice[] =
    "tmux or screen on the host hides the lag: give --offset MS.";

struct Terminal {
    Screen *screen; /* one of these two is NULL */
    Browser *browser;
    const Canvas *shown; /* by that one */
    Canvas canvas;
    Link link;
    Decoder decoder;
    double flood_until;
    int events_taken;
    bool frame_owed;
    bool painted;
    bool stall_noted;
    double panels_sent;
    double panels_due; /* infinite unless they were held back */
    bool lag_given;
    bool behind_multiplexer; /* one on the host, which answers in place of the terminal */
    bool misdrew;
    double opened;
    bool hung_up;
    int ending_signal;
    EventQueue queue;
};

void terminal_heartbeat(Terminal *terminal)
{
    if (!link_take_probe(&terminal->link, clock_seconds()))
        return;
    signals_set_replies_owed(terminal->link.probe_count);
    if (terminal->browser)
        browser_probe();
    else
        send_probe();
}

static void start_link(Terminal *terminal, double budget)
{
    bool remote = getenv("SSH_CONNECTION") != NULL;
    terminal->behind_multiplexer = remote && (getenv("TMUX") || getenv("STY"));
    double cells = terminal->shown->width * terminal->shown->height;
    /* With no sign of a network, a larger window may have more. */
    double chosen = usual_budget * (remote ? 1 : fmax(1, cells / USUAL_CELLS));
    link_start(&terminal->link, budget > 0 ? budget : chosen,
               budget > 0 || terminal->behind_multiplexer, clock_seconds());
    terminal_heartbeat(terminal);
    /* A moment for sshd to send that probe on, before the first screen joins it in one packet. */
    if (remote)
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, FIRST_PROBE_LEAD_MS);
}

/* Nothing is sent until the page has given its size. */
static Terminal *open_browser(void)
{
    signals_catch();
    Terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->browser = browser_open();
    terminal->shown = browser_shown(terminal->browser);
    terminal->panels_due = INFINITY;
    link_start(&terminal->link, usual_budget, false, clock_seconds());
    return terminal;
}

Terminal *terminal_open(TerminalOptions options, Problems *problems)
{
    if (browser_is_far_end())
        return open_browser();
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
    terminal->shown = screen_shown(screen);
    terminal->lag_given = options.lag_given;
    terminal->frame_owed = true;
    terminal->panels_due = INFINITY;
    terminal->opened = clock_seconds();
    start_link(terminal, options.budget);
    return terminal;
}

/*
 * Whatever the terminal sent before it heard to stop, such as the release of the key that quit,
 * would be typed into the shell. The reply to one last probe marks the end of all that.
 */
static void drain_input(const Terminal *terminal)
{
    const Link *link = &terminal->link;
    int owed = link->probe_count;
    if (!link_answers(link)) {
        /* A terminal that has said nothing by now never will. */
        double limit = terminal->opened + (getenv("SSH_CONNECTION") ? 2.5 : 0.9);
        if (owed == 0 || drain_replies(1, clock_poll_timeout(limit)) > 0)
            return;
        owed--;
    }
    send_probe();
    drain_replies(owed + 1, (int)(link_patience(link) * 1000));
}

static void give_back(Terminal *terminal)
{
    screen_stop_reports(terminal->screen);
    drain_input(terminal);
    tcflush(STDIN_FILENO, TCIFLUSH);
    link_forget_probes(&terminal->link);
    signals_set_replies_owed(0);
    screen_leave();
    signals_set_restore_sequence("");
}

int terminal_close(Terminal *terminal)
{
    int ending_signal = terminal->ending_signal;
    if (terminal->screen)
        give_back(terminal);
    signals_release();
    if (terminal->screen)
        screen_close(terminal->screen);
    else
        browser_close(terminal->browser);
    canvas_free(&terminal->canvas);
    free(terminal);
    return ending_signal;
}

static void repaint(Terminal *terminal, EventKind reason)
{
    if (terminal->screen)
        screen_reset(terminal->screen);
    terminal->frame_owed = true;
    queue_add(&terminal->queue, (Event){.kind = reason});
}

/* It may be a new page on a new link, so nothing that was known of the old one is kept. */
static void follow_page(Terminal *terminal)
{
    Reported *reported = &terminal->decoder.reported;
    if (!reported->window.serial)
        return;
    browser_reset(terminal->browser, reported->window.serial, reported->window.width,
                  reported->window.height);
    reported->window.serial = 0;
    link_start(&terminal->link, usual_budget, false, clock_seconds());
    terminal_heartbeat(terminal);
    terminal->painted = false;
    repaint(terminal, EVENT_REDRAW);
}

static void suspend(Terminal *terminal)
{
    if (!terminal->screen)
        return;
    give_back(terminal);
    signals_suspend();
    /* Keys that were down have been let go unseen. What the terminal can do still holds. */
    keyboard_release_all(&terminal->decoder.reported.keyboard, &terminal->queue);
    terminal->decoder = (Decoder){.reported = terminal->decoder.reported};
    screen_enter(terminal->screen);
    signals_set_restore_sequence(screen_restore_sequence(terminal->screen));
    repaint(terminal, EVENT_AWAY);
}

static void take_signals(Terminal *terminal)
{
    for (int number; (number = signals_next()) != 0;) {
        if (number == SIGWINCH) {
            repaint(terminal, EVENT_REDRAW);
        } else if (number == SIGCONT) {
            keyboard_release_all(&terminal->decoder.reported.keyboard, &terminal->queue);
            if (terminal->screen)
                screen_reclaim(terminal->screen);
            repaint(terminal, EVENT_AWAY);
        } else if (number == SIGTSTP) {
            suspend(terminal);
        } else {
            terminal->hung_up |= number == SIGHUP;
            terminal->ending_signal = number == SIGHUP ? 0 : number;
            queue_add(&terminal->queue, (Event){.kind = EVENT_END});
        }
    }
}

static void take_input(Terminal *terminal)
{
    unsigned char bytes[MOST_BYTES_READ];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        terminal->hung_up = true;
        queue_add(&terminal->queue, (Event){.kind = EVENT_END});
    }
    double now = clock_seconds();
    /* The screen shows the link's state, which first replies and the end of a stall change. */
    terminal->frame_owed |= terminal->link.route.replies == 0 || link_stalled(&terminal->link, now);
    for (ssize_t i = 0; i < count; i++)
        decoder_feed(&terminal->decoder, bytes[i], now, &terminal->queue);
    for (; terminal->decoder.reported.replies > 0; terminal->decoder.reported.replies--)
        link_reply(&terminal->link, now);
    signals_set_replies_owed(terminal->link.probe_count);
    if (terminal->queue.count > 0)
        link_key_arrived(&terminal->link, now);
    flood_mark(&terminal->flood_until, &terminal->queue, now);
    if (terminal->browser) {
        follow_page(terminal);
    } else if (screen_fall_back_to_ascii(terminal->screen,
                                         terminal->decoder.reported.cursor_column)) {
        terminal->misdrew = true;
        repaint(terminal, EVENT_REDRAW);
    }
}

void terminal_wait(Terminal *terminal, double deadline)
{
    deadline = fmin(deadline, decoder_deadline(&terminal->decoder));
    deadline =
        fmin(deadline, terminal->frame_owed ? link_retry_time(&terminal->link, clock_seconds())
                                            : terminal->panels_due);
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
    int ready = poll(sources, COUNT_OF(sources), clock_poll_timeout(deadline));

    terminal->queue.count = terminal->events_taken = 0;
    if (sources[0].revents)
        take_input(terminal);
    if (sources[1].revents || ready < 0)
        take_signals(terminal);
    decoder_expire(&terminal->decoder, clock_seconds(), &terminal->queue);
    terminal->frame_owed |= clock_seconds() >= terminal->panels_due;
}

bool terminal_next_event(Terminal *terminal, Event *event)
{
    while (terminal->events_taken < terminal->queue.count) {
        *event = terminal->queue.events[terminal->events_taken++];
        uint32_t key = event->kind == EVENT_KEY && !event->pasted ? event->key : 0;
        if (key != KEY_CONTROL_C && key != KEY_CONTROL_Z && key != KEY_CONTROL_L)
            return true;
        if (event->motion == KEY_REPEATED || event->motion == KEY_RELEASED)
            continue;
        if (key == KEY_CONTROL_C) {
            event->kind = EVENT_END;
            return true;
        }
        if (key == KEY_CONTROL_Z)
            suspend(terminal);
        else
            repaint(terminal, EVENT_REDRAW);
    }
    return false;
}

Canvas *terminal_begin_frame(Terminal *terminal, bool out_of_date)
{
    terminal->frame_owed |= out_of_date;
    terminal->frame_owed &= !terminal->browser || browser_has_page(terminal->browser);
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
    canvas_resize(&terminal->canvas, terminal->shown->width, terminal->shown->height);
    terminal->canvas.ascii = terminal->shown->ascii;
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
                         first, panels_wait, terminal->decoder.reported.synchronises,
                         in_play && link_starved(link, now)};
    Delivered sent = terminal->screen
                         ? screen_deliver(terminal->screen, &terminal->canvas, delivery)
                         : browser_deliver(terminal->browser, &terminal->canvas, delivery);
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

void terminal_offer_controls(Terminal *terminal, const TouchControl *controls, int count)
{
    if (terminal->browser)
        browser_offer_controls(terminal->browser, controls, count);
}

static const char *advice_for(const Terminal *terminal)
{
    if (terminal->misdrew)
        return width_advice;
    if (terminal->lag_given)
        return NULL;
    /* By the reply that follows the first screen, every question has had its answer. */
    if (terminal->decoder.reported.is_mosh && terminal->link.route.replies > 1)
        return mosh_advice;
    return terminal->behind_multiplexer ? multiplexer_advice : NULL;
}

TerminalState terminal_state(const Terminal *terminal)
{
    double now = clock_seconds();
    const Link *link = &terminal->link;
    const Reported *reported = &terminal->decoder.reported;
    bool times_link = link_answers(link) && !reported->is_mosh && !terminal->behind_multiplexer;
    return (TerminalState){.width = terminal->shown->width,
                           .height = terminal->shown->height,
                           .round_trip = times_link ? link->route.round_trip : NAN,
                           .stalled = link_stalled(link, now),
                           .arriving = link->route.replies == 1,
                           .lean = link_lean(link, now),
                           .ascii = terminal->shown->ascii,
                           .reports_releases = reported->keyboard.reports_releases,
                           .may_be_touched = terminal->browser != NULL,
                           .advice = advice_for(terminal)};
}
