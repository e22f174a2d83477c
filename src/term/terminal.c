/* Taking the terminal, giving it back, and what is known of it. */
#include <poll.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "term/signals.h"
#include "term/terminal_parts.h"

enum { FIRST_PROBE_LEAD_MS = 10, USUAL_CELLS = 80 * 24 };

static const double usual_budget = 4000;

static const char width_advice[] =
    "This terminal draws symbols too wide, so the screen is in ASCII.";
static const char mosh_advice[] = "mosh hides the lag. For fair play use ssh, or give --offset MS.";
static const char multiplexer_advice[] =
    "tmux or screen on the host hides the lag: give --offset MS.";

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

void terminal_repaint(Terminal *terminal, EventKind reason)
{
    if (terminal->screen)
        screen_reset(terminal->screen);
    terminal->frame_owed = true;
    queue_add(&terminal->queue, (Event){.kind = reason});
}

void terminal_suspend(Terminal *terminal)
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
    terminal_repaint(terminal, EVENT_AWAY);
}

void terminal_meet_newcomer(Terminal *terminal)
{
    Reported *reported = &terminal->decoder.reported;
    if (terminal->browser) {
        browser_reset(terminal->browser, reported->window.serial, reported->window.width,
                      reported->window.height);
        reported->window.serial = 0;
    } else {
        terminal->decoder = (Decoder){0};
        screen_stop_reports(terminal->screen);
        screen_leave();
        screen_enter(terminal->screen);
    }
    link_start(&terminal->link, terminal->link.budget, terminal->link.always_budget,
               clock_seconds());
    terminal_heartbeat(terminal);
    terminal->painted = false;
    terminal_repaint(terminal, EVENT_REDRAW);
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
