/* The terminal as the rest of the program sees it: events in, canvases out, at the link's pace. */
#ifndef RAMPLAB_TERM_TERMINAL_H
#define RAMPLAB_TERM_TERMINAL_H

#include "base/problems.h"
#include "canvas/canvas.h"
#include "term/input.h"

typedef struct {
    bool ascii;
    double budget;  /* bytes a second; 0 chooses one */
    bool lag_given; /* so no advice is needed where it cannot be measured */
} TerminalOptions;

typedef struct Terminal Terminal;

Terminal *terminal_open(TerminalOptions options, Problems *problems);

/* Gives the terminal back. Returns the signal that ended the run and should be raised, or 0. */
int terminal_close(Terminal *terminal);

/* Sleeps until there is an event, a frame that is owed can go, or the deadline passes. */
void terminal_wait(Terminal *terminal, double deadline);
bool terminal_next_event(Terminal *terminal, Event *event);

/* A blank canvas if a frame is owed and the link can take it; otherwise NULL. */
Canvas *terminal_begin_frame(Terminal *terminal, bool out_of_date);

/* On a slow link `first` goes at once, and the rest a few times a second. */
void terminal_end_frame(Terminal *terminal, Area first);

typedef struct {
    const char *label;
    char key[16]; /* its name in ASCII, such as "Left" or "a" */
} TouchControl;

/* The keys that play the game on screen. A browser on a touch screen makes buttons of them. */
void terminal_offer_controls(Terminal *terminal, const TouchControl *controls, int count);

/* Call while something moves, so that a stall is noticed even if no cell changes. */
void terminal_heartbeat(Terminal *terminal);

typedef struct {
    int width;
    int height;
    double round_trip; /* seconds; NaN if no replies come, or if they come from the host */
    bool stalled;
    bool arriving; /* the stall is only the first screen, still on its way */
    bool lean;
    bool ascii; /* which can become true once the terminal has answered */
    bool reports_releases;
    bool may_be_touched; /* it is a browser, which can use terminal_offer_controls */
    const char *advice;  /* a constant sentence on a fault of this terminal or link; or NULL */
} TerminalState;

TerminalState terminal_state(const Terminal *terminal);

#endif
