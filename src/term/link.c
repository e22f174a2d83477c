#include "term/link.h"

#include <string.h>

#include "base/maths.h"

/* The window is sized so that a frame waits about this long behind others. */
static const double queue_seconds = 0.08;
static const double overdue_seconds = 0.2;
static const double stall_seconds = 0.5;
static const double probe_seconds = 0.2;
static const double lean_seconds = 4;
static const double shortest_memory_seconds = 4;
static const double burst_seconds = 0.25;

/* In bytes, and bytes a second. */
static const double least_window = 160;
static const double most_window = 1 << 18;
static const double least_frame = 90;
static const double probe_bytes = 4;
static const double ample_rate = 6000;

void link_start(Link *link, double budget, bool always_budget, double now)
{
    *link = (Link){.last_probe = -INFINITY,
                   .window = most_window,
                   .shortest = INFINITY,
                   .recent_shortest = INFINITY,
                   .recent_from = now,
                   .budget = budget,
                   .always_budget = always_budget,
                   .tokens_time = now};
}

bool link_answers(const Link *link)
{
    return link->replies > 0 && !link->gave_up;
}

static bool on_budget(const Link *link)
{
    return link->always_budget || !link_answers(link);
}

static double tokens_at(const Link *link, double now)
{
    return fmin(fmax(2 * least_frame, link->budget * burst_seconds),
                link->tokens + (now - link->tokens_time) * link->budget);
}

/* How much longer than the shortest round trip the oldest probe has been out. */
static double lateness(const Link *link, double now)
{
    return link_answers(link) && link->probe_count > 0 ? now - link->probes[0].sent - link->shortest
                                                       : 0;
}

int link_allowance(const Link *link, double now)
{
    double room = link->window - (link->sent_bytes - link->answered_bytes);
    /* Until the first screen has been answered for, nothing is known of the link's speed. */
    bool untested = link->replies == 1 && link->probe_count > 0;
    if (!link_answers(link))
        room = most_window;
    else if (untested || lateness(link, now) > overdue_seconds ||
             link->probe_count == LINK_MOST_PROBES)
        return 0;
    if (on_budget(link))
        room = fmin(room, tokens_at(link, now));
    return room < least_frame ? 0 : (int)room;
}

double link_retry_time(const Link *link, double now)
{
    double lacking = least_frame + 1 - tokens_at(link, now);
    if (on_budget(link) && lacking > 1)
        return now + lacking / link->budget;
    if (link_allowance(link, now) > 0)
        return now;
    return link->doubt_from > 0 ? link->doubt_from + 2 * stall_seconds : INFINITY;
}

void link_sent(Link *link, int bytes, bool cut, double now)
{
    link->sent_bytes += bytes;
    link->tokens = on_budget(link) ? tokens_at(link, now) - bytes : 0;
    link->tokens_time = now;
    if (cut)
        link->lean_until = now + lean_seconds;
}

bool link_take_probe(Link *link, double now)
{
    if (link->doubt_from > 0 && now >= link->doubt_from + 2 * stall_seconds) {
        link->gave_up = true;
        link->doubt_from = 0;
    }
    double unprobed = link->sent_bytes - link->probed_bytes;
    /* One goes before the first screen and one after. A silent terminal gets no more. */
    bool opening = link->replies + link->probe_count < 2 && (link->sent_bytes == 0 || unprobed > 0);
    bool due = now - link->last_probe >= probe_seconds || unprobed >= link->window / 5;
    if (!opening && !(link_answers(link) && due && link->probe_count < LINK_MOST_PROBES &&
                      !link_stalled(link, now)))
        return false;
    link->sent_bytes += probe_bytes;
    link->probes[link->probe_count++] =
        (Probe){now, link->sent_bytes, link->sent_bytes - link->answered_bytes};
    link->probed_bytes = link->sent_bytes;
    link->last_probe = now;
    return true;
}

/* The route can get longer, but only a probe with little ahead of it is evidence of that. */
static void learn_shortest(Link *link, const Probe *probe, double trip, double now)
{
    link->shortest = fmin(link->shortest, trip);
    if (probe->in_flight <= least_window + least_frame ||
        trip <= link->shortest + queue_seconds / 4)
        link->recent_shortest = fmin(link->recent_shortest, trip);
    if (now - link->recent_from < shortest_memory_seconds)
        return;
    if (link->recent_shortest < link->shortest + 1 && link->window <= least_window)
        link->shortest = link->recent_shortest;
    link->recent_shortest = INFINITY;
    link->recent_from = now;
}

void link_reply(Link *link, double now)
{
    if (link->probe_count == 0)
        return;
    Probe probe = link->probes[0];
    memmove(link->probes, link->probes + 1, (size_t)--link->probe_count * sizeof(Probe));
    double trip = fmax(now - probe.sent, 1e-5);
    learn_shortest(link, &probe, trip, now);

    /* What was in flight took `trip` to clear; this much would take the time that we aim for. */
    double fitting = probe.in_flight * (link->shortest + queue_seconds) / trip;
    bool queued = trip > link->shortest + queue_seconds;
    if (link->replies > 0)
        link->window = clamp(queued || link->replies == 1 ? fitting : fmax(link->window, fitting),
                             least_window, most_window);

    /* One slow reply, such as the first screen's, says little of the next key press. */
    if (link->replies == 0)
        link->round_trip = trip;
    else if (link->replies > 1 && trip < link->shortest + stall_seconds)
        link->round_trip = lerp(link->round_trip, trip, 0.2);
    link->answered_bytes = probe.bytes_before;
    link->replies++;
    link->gave_up = false;
    link->doubt_from = 0;
}

void link_key_arrived(Link *link, double now)
{
    if (lateness(link, now) > 6 * stall_seconds && link->doubt_from == 0)
        link->doubt_from = now;
}

void link_forget_probes(Link *link)
{
    if (!link_answers(link))
        return;
    link->probe_count = 0;
    link->answered_bytes = link->probed_bytes = link->sent_bytes;
}

bool link_stalled(const Link *link, double now)
{
    return lateness(link, now) > stall_seconds;
}

bool link_lean(const Link *link, double now)
{
    double rate = link->window / (link->shortest + queue_seconds);
    return (on_budget(link) || rate < ample_rate) && now < link->lean_until;
}
