/* Waiting for input and for signals, and making events of them. */
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "term/signals.h"
#include "term/terminal_parts.h"

static void take_signals(Terminal *terminal)
{
    for (int number; (number = signals_next()) != 0;) {
        if (number == SIGWINCH) {
            terminal_repaint(terminal, EVENT_REDRAW);
        } else if (number == SIGCONT) {
            keyboard_release_all(&terminal->decoder.reported.keyboard, &terminal->queue);
            if (terminal->screen)
                screen_reclaim(terminal->screen);
            terminal_repaint(terminal, EVENT_AWAY);
        } else if (number == SIGTSTP) {
            terminal_suspend(terminal);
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
    if (terminal->decoder.reported.window.serial)
        terminal_meet_newcomer(terminal);
    if (terminal->screen &&
        screen_fall_back_to_ascii(terminal->screen, terminal->decoder.reported.cursor_column)) {
        terminal->misdrew = true;
        terminal_repaint(terminal, EVENT_REDRAW);
    }
}

/* A key is still answered at once. */
static double rest_seconds(void)
{
    unsigned char ms;
    return getenv(PACE_VARIABLE) && pread(PACE_FD, &ms, 1, 0) == 1 ? ms / 1000.0 : 0;
}

void terminal_wait(Terminal *terminal, double deadline)
{
    deadline = fmin(deadline, decoder_deadline(&terminal->decoder));
    deadline =
        fmin(deadline, terminal->frame_owed ? link_retry_time(&terminal->link, clock_seconds())
                                            : terminal->panels_due);
    deadline = fmax(deadline, terminal->woke + rest_seconds());
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
    int ready = poll(sources, COUNT_OF(sources), clock_poll_timeout(deadline));
    terminal->woke = ready == 0 ? clock_seconds() : terminal->woke;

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
            terminal_suspend(terminal);
        else
            terminal_repaint(terminal, EVENT_REDRAW);
    }
    return false;
}
