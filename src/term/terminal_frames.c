/* When a frame goes out, and how much of it. */
#include <limits.h>

#include "base/clock.h"
#include "base/maths.h"
#include "term/terminal_parts.h"

enum { STALL_NOTE_BYTES = 1000 };

static const double stall_note_seconds = 0.1;
static const double slow_panel_seconds = 0.5;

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
