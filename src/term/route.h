/* What the terminal's replies show of the way to it: how long it is, and how fast. */
#ifndef RAMPLAB_TERM_ROUTE_H
#define RAMPLAB_TERM_ROUTE_H

#include <stdbool.h>

/* A reply that is this much later than the shortest round trip has met a stall. */
#define STALL_SECONDS 0.5
#define MOST_BYTES_A_SECOND 2e6

typedef struct {
    double sent;
    double bytes;
    double leaves; /* when it should, with no frames ahead but those since the last probe */
} SentFrame;

typedef struct {
    double sent;
    SentFrame frame;     /* the one just before it */
    double bytes_before; /* all that had been sent by then */
    bool alone;          /* with nothing ahead of it, so that it times the route itself */
} Probe;

typedef struct {
    int replies;
    int late_replies; /* in a row */
    double last_reply;
    double last_trip;
    double round_trip; /* smoothed */
    double shortest;
    double longer; /* a lone probe's longer trip, until a second one confirms it; 0 for none */
    double shortest_seen;  /* when a round trip was last about that short */
    double seconds_a_byte; /* smoothed; its inverse would be slow to fall */
} Route;

Route route_unknown(void);

/* `bytes` of frames went between the last probe and this one. */
void route_learn(Route *route, const Probe *probe, double bytes, double now);

/* A route that has got longer looks like a queue, until a probe that goes alone is as slow. */
bool route_in_doubt(const Route *route, double now);

#endif
