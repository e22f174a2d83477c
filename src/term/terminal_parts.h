/* What terminal.c shares with terminal_events.c and terminal_frames.c. */
#ifndef RAMPLAB_TERM_TERMINAL_PARTS_H
#define RAMPLAB_TERM_TERMINAL_PARTS_H

#include "term/browser.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/screen.h"
#include "term/terminal.h"

struct Terminal {
    Screen *screen; /* one of these two is NULL */
    Browser *browser;
    const Canvas *shown; /* by that one */
    Canvas canvas;
    Link link;
    Decoder decoder;
    double flood_until;
    double woke; /* at a deadline */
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

/* Forgets what is on screen, and queues an event of this kind. */
void terminal_repaint(Terminal *terminal, EventKind reason);

/* As for Ctrl-Z. It returns once the shell has continued the program. */
void terminal_suspend(Terminal *terminal);

/* A host may have put another page or terminal at the far end, so all that was known is dropped. */
void terminal_meet_newcomer(Terminal *terminal);

#endif
