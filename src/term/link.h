/*
 * Decides how many bytes may be sent now. SSH buffers a megabyte without complaint, so the only
 * sign of a slow link is how late the terminal answers a status request (a "probe") that was
 * sent behind a frame. The answers give the link's rate, and a frame goes when those before it
 * should have left. This file does no I/O, and reads no clock.
 */
#ifndef RAMPLAB_TERM_LINK_H
#define RAMPLAB_TERM_LINK_H

#include <stdbool.h>

/* route.c: what the terminal's replies show of the way to it: how long it is, and how fast. */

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

/* link.c */
enum { LINK_MOST_PROBES = 64 };

typedef struct {
    Route route;
    Probe probes[LINK_MOST_PROBES]; /* unanswered, oldest first */
    int probe_count;
    double last_probe;
    double sent_bytes;
    double probed_bytes;
    double answered_bytes;
    SentFrame frame; /* the last one */

    bool draining;     /* holding frames back, to send a probe alone */
    bool knocked;      /* the last probe was sent into a stall, and nothing has been heard since */
    bool echoed;       /* one reply followed it promptly, and no more */
    bool gave_up;      /* keys arrive and replies do not, so there will be none */
    double doubt_from; /* when a key came in during a stall; 0 if none has */

    double budget;      /* bytes a second, for when replies say nothing of the link */
    bool always_budget; /* they come from a tmux on this side of it */
    double tokens;
    double tokens_time;
    double lean_until;
} Link;

void link_start(Link *link, double budget, bool always_budget, double now);

/* 0 while a frame should be dropped. */
int link_allowance(const Link *link, double now);

/* When a dropped frame is worth trying again, if no reply comes first. */
double link_retry_time(const Link *link, double now);

/* `cut` says that the frame had more to send. */
void link_sent(Link *link, int bytes, bool cut, double now);

/* Whether to send a probe now; if so, it counts as sent. */
bool link_take_probe(Link *link, double now);
void link_reply(Link *link, double now);
void link_key_arrived(Link *link, double now);

/* After a suspension, when the replies owed have been drained or lost. */
void link_forget_probes(Link *link);

/* How long to wait for a reply that is owed, before giving the terminal back. */
double link_patience(const Link *link);

bool link_answers(const Link *link);
bool link_stalled(const Link *link, double now);

/* Whether the link is too slow for decoration. */
bool link_lean(const Link *link, double now);

/* Whether it is too slow even for colour, which takes half the bytes of a frame. */
bool link_starved(const Link *link, double now);

#endif
