#include "term/link.h"

#include <string.h>

#include "base/maths.h"

/* A frame waits at most this long behind others, and then has the link for this long. */
static const double queue_seconds = 0.04;
static const double frame_seconds = 0.14;

static const double overdue_seconds = 0.3;
static const double probe_seconds = 0.2;
static const double knock_seconds = 1;
static const double echo_seconds = 0.08;
static const double lean_seconds = 10;
static const double burst_seconds = 0.25;

/* In bytes, and bytes a second. */
static const double least_frame = 90;
static const double probe_bytes = 4;
static const double ample_rate = 6000;
static const double meagre_rate = 2500;

void link_start(Link *link, double budget, bool always_budget, double now)
{
    *link = (Link){.route = route_unknown(),
                   .last_probe = -INFINITY,
                   .budget = budget,
                   .always_budget = always_budget,
                   .tokens_time = now};
}

bool link_answers(const Link *link)
{
    return link->route.replies > 0 && !link->gave_up;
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
    return link_answers(link) && link->probe_count > 0
               ? now - link->probes[0].sent - link->route.shortest
               : 0;
}

static double rate_of(const Link *link)
{
    return link_answers(link) ? 1 / link->route.seconds_a_byte : MOST_BYTES_A_SECOND;
}

static bool strains(const Link *link, double bytes)
{
    return bytes > rate_of(link) * frame_seconds / 2;
}

/* When the bytes that are not yet answered for will be far enough along for a frame to follow. */
static double ready_time(const Link *link)
{
    if (!link_answers(link))
        return -INFINITY;
    double clear = link->route.last_reply - link->route.shortest;
    double bytes = link->answered_bytes;
    for (const Probe *probe = link->probes; probe < link->probes + link->probe_count; probe++) {
        clear = fmax(clear + (probe->bytes_before - bytes) / rate_of(link), probe->frame.leaves);
        bytes = probe->bytes_before;
    }
    return fmax(clear + (link->sent_bytes - bytes) / rate_of(link), link->frame.leaves) -
           queue_seconds;
}

static bool awaits_reply(const Link *link, double now)
{
    /* Until the first screen has been answered for, nothing is known of the link's speed. */
    bool untested = link->route.replies == 1 && link->probe_count > 0;
    return link_answers(link) &&
           (untested || link->draining || link->probe_count == LINK_MOST_PROBES ||
            lateness(link, now) > overdue_seconds);
}

int link_allowance(const Link *link, double now)
{
    if (awaits_reply(link, now) || now < ready_time(link))
        return 0;
    double room = fmax(least_frame, rate_of(link) * frame_seconds);
    if (on_budget(link))
        room = fmin(room, tokens_at(link, now));
    return room < least_frame ? 0 : (int)room;
}

/* In a stall a probe goes now and then. If it alone is answered, earlier replies were lost. */
static double knock_time(const Link *link)
{
    if (link->route.replies < 2 || link->probe_count >= LINK_MOST_PROBES / 2)
        return INFINITY;
    return link->last_probe + knock_seconds +
           (link->echoed ? link->route.shortest : link->route.last_trip);
}

double link_retry_time(const Link *link, double now)
{
    double lacking = least_frame + 1 - tokens_at(link, now);
    if (on_budget(link) && lacking > 1)
        return now + lacking / link->budget;
    if (!awaits_reply(link, now))
        return fmax(now, ready_time(link));
    return fmin(fmax(knock_time(link), now + probe_seconds),
                link->doubt_from > 0 ? link->doubt_from + 2 * STALL_SECONDS : INFINITY);
}

void link_sent(Link *link, int bytes, bool cut, double now)
{
    double starts = link->sent_bytes > link->probed_bytes ? fmax(link->frame.leaves, now) : now;
    if (bytes > 0)
        link->frame = (SentFrame){now, bytes, starts + bytes / rate_of(link)};
    link->sent_bytes += bytes;
    link->tokens = on_budget(link) ? tokens_at(link, now) - bytes : 0;
    link->tokens_time = now;
    if (cut || strains(link, bytes))
        link->lean_until = now + lean_seconds;
}

static bool is_empty(const Link *link, double now)
{
    return link->probe_count == 0 &&
           (link->sent_bytes == link->probed_bytes || now - link->frame.leaves > STALL_SECONDS);
}

static bool probe_is_due(const Link *link, double now)
{
    double unprobed = link->sent_bytes - link->probed_bytes;
    /* One goes before the first screen and one after. A silent terminal gets no more. */
    if (link->route.replies + link->probe_count < 2 && (link->sent_bytes == 0 || unprobed > 0))
        return true;
    if (!link_answers(link) || link->probe_count == LINK_MOST_PROBES)
        return false;
    if (link_stalled(link, now))
        return now >= knock_time(link);
    if (link->draining)
        return unprobed > 0 || is_empty(link, now);
    return now - link->last_probe >= probe_seconds || strains(link, unprobed);
}

bool link_take_probe(Link *link, double now)
{
    if (link->doubt_from > 0 && now >= link->doubt_from + 2 * STALL_SECONDS) {
        link->gave_up = true;
        link->doubt_from = 0;
    }
    if (link->echoed && link_stalled(link, now) && now >= knock_time(link))
        link_forget_probes(link);
    if (!probe_is_due(link, now))
        return false;
    bool alone = link->draining && is_empty(link, now);
    link->knocked = link_stalled(link, now);
    link->echoed = false;
    link->sent_bytes += probe_bytes;
    link->probes[link->probe_count++] = (Probe){now, link->frame, link->sent_bytes, alone};
    link->probed_bytes = link->sent_bytes;
    link->last_probe = now;
    if (alone) {
        link->draining = false;
        /* A frame on its heels would share its SSH packet, and delay it. */
        link->frame.leaves = now + queue_seconds + fmin(queue_seconds, link->route.shortest / 4);
    }
    return true;
}

void link_reply(Link *link, double now)
{
    if (link->probe_count == 0)
        return;
    Probe probe = link->probes[0];
    memmove(link->probes, link->probes + 1, (size_t)--link->probe_count * sizeof(Probe));
    route_learn(&link->route, &probe, probe.bytes_before - link->answered_bytes - probe_bytes, now);
    link->answered_bytes = probe.bytes_before;
    link->draining = route_in_doubt(&link->route, now);
    link->echoed = link->knocked && now < link->last_probe + link->route.shortest + echo_seconds;
    link->knocked = link->gave_up = false;
    link->doubt_from = 0;
}

void link_key_arrived(Link *link, double now)
{
    if (lateness(link, now) > 6 * STALL_SECONDS && link->doubt_from == 0)
        link->doubt_from = now;
}

void link_forget_probes(Link *link)
{
    if (!link_answers(link))
        return;
    link->probe_count = 0;
    link->answered_bytes = link->probed_bytes = link->sent_bytes;
}

double link_patience(const Link *link)
{
    const double most_seconds = 10;
    const double slow_rate = 1500;
    double trip = link->route.replies > 0 ? link->route.shortest : 1;
    return fmin(most_seconds, 1 + 2 * trip + (link->sent_bytes - link->answered_bytes) / slow_rate);
}

bool link_stalled(const Link *link, double now)
{
    return lateness(link, now) > STALL_SECONDS;
}

bool link_lean(const Link *link, double now)
{
    return (on_budget(link) || rate_of(link) < ample_rate) && now < link->lean_until;
}

bool link_starved(const Link *link, double now)
{
    return link_lean(link, now) &&
           fmin(rate_of(link), on_budget(link) ? link->budget : INFINITY) < meagre_rate;
}
