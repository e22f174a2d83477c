#include "term/link.h"

#include <string.h>

#include "base/maths.h"

/* A frame waits at most this long behind others, and then has the link for this long. */
static const double queue_seconds = 0.04;
static const double frame_seconds = 0.14;
static const double jitter_seconds = 0.08;

static const double overdue_seconds = 0.3;
static const double stall_seconds = 0.5;
static const double probe_seconds = 0.2;
static const double knock_seconds = 1;
static const double longest_round_trip = 5;
static const double lean_seconds = 10;
static const double shortest_memory_seconds = 8;
static const double burst_seconds = 0.25;

enum { LATE_REPLIES_IN_A_QUEUE = 3 };

/* In bytes, and bytes a second. */
static const double least_rate = 300;
static const double most_rate = 2e6;
static const double least_frame = 90;
static const double probe_bytes = 4;
static const double ample_rate = 6000;
static const double meagre_rate = 2500;
static const double bytes_remembered = 1200;

void link_start(Link *link, double budget, bool always_budget, double now)
{
    *link = (Link){.last_probe = -INFINITY,
                   .seconds_a_byte = 1 / most_rate,
                   .shortest = INFINITY,
                   .shortest_seen = -INFINITY,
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

static double rate_of(const Link *link)
{
    return link_answers(link) ? 1 / link->seconds_a_byte : most_rate;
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
    double clear = link->last_reply - link->shortest;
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
    bool untested = link->replies == 1 && link->probe_count > 0;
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
    if (link->replies < 2 || link->probe_count >= LINK_MOST_PROBES / 2)
        return INFINITY;
    return link->last_probe + knock_seconds + (link->echoed ? link->shortest : link->last_trip);
}

double link_retry_time(const Link *link, double now)
{
    double lacking = least_frame + 1 - tokens_at(link, now);
    if (on_budget(link) && lacking > 1)
        return now + lacking / link->budget;
    if (!awaits_reply(link, now))
        return fmax(now, ready_time(link));
    return fmin(fmax(knock_time(link), now + probe_seconds),
                link->doubt_from > 0 ? link->doubt_from + 2 * stall_seconds : INFINITY);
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

bool link_take_probe(Link *link, double now)
{
    if (link->doubt_from > 0 && now >= link->doubt_from + 2 * stall_seconds) {
        link->gave_up = true;
        link->doubt_from = 0;
    }
    bool knock = link_stalled(link, now) && now >= knock_time(link);
    if (knock && link->echoed) {
        link_forget_probes(link);
        knock = false;
    }
    double unprobed = link->sent_bytes - link->probed_bytes;
    /* One goes before the first screen and one after. A silent terminal gets no more. */
    bool opening = link->replies + link->probe_count < 2 && (link->sent_bytes == 0 || unprobed > 0);
    bool empty =
        link->probe_count == 0 && (unprobed == 0 || now - link->frame.leaves > stall_seconds);
    bool due = link->draining ? empty || unprobed > 0
                              : now - link->last_probe >= probe_seconds || strains(link, unprobed);
    if (!opening && !knock &&
        !(link_answers(link) && due && link->probe_count < LINK_MOST_PROBES &&
          !link_stalled(link, now)))
        return false;
    link->sent_bytes += probe_bytes;
    link->probes[link->probe_count++] =
        (Probe){now, link->frame, link->sent_bytes, link->draining && empty};
    if (link->draining && empty) {
        link->shortest_seen = now;
        link->draining = false;
        /* A frame on its heels would share its SSH packet, and delay it. */
        link->frame.leaves = now + queue_seconds * 1.25;
    }
    link->probed_bytes = link->sent_bytes;
    link->last_probe = now;
    link->knocked = knock;
    link->echoed = false;
    return true;
}

/* A route that has got longer looks like a queue, until a probe that goes alone is as slow. */
static void learn_shortest(Link *link, const Probe *probe, double trip, double now)
{
    if (trip < link->shortest + (probe->alone ? longest_round_trip : 0))
        link->shortest = trip;
    if (trip > link->shortest + stall_seconds)
        link->shortest_seen = -INFINITY;
    if (link->replies > 0 && trip < link->shortest + queue_seconds / 2)
        link->shortest_seen = now;
    link->draining = now - link->shortest_seen > shortest_memory_seconds;
}

/* How long the link was busy with bytes that were sent at `sent`, and are now answered for. */
static double seconds_carrying(const Link *link, double sent, double now)
{
    return fmax(1e-6, now - fmax(link->last_reply, sent + link->shortest));
}

/* A reply sets a floor under the rate, and also a ceiling if several are too late for jitter. */
static void learn_rate(Link *link, const Probe *probe, double now)
{
    double bytes = probe->bytes_before - link->answered_bytes;
    if (bytes <= probe_bytes)
        return;
    double delay = now - probe->frame.sent - link->shortest;
    /* Part of the shortest trip is SSH's framing, which a frame can share with its probe. */
    double framing = fmin(0.02, link->shortest / 10);
    double least = probe->frame.bytes / (seconds_carrying(link, probe->frame.sent, now) + framing);
    bool late = now - probe->sent > link->shortest + jitter_seconds;
    link->late_replies = late ? link->late_replies + 1 : 0;
    double most = link->late_replies >= (link->replies == 1 ? 1 : LATE_REPLIES_IN_A_QUEUE)
                      ? bytes / seconds_carrying(link, probe->sent, now)
                      : INFINITY;
    double rate = clamp(clamp(rate_of(link), least, most), least_rate, most_rate);
    /* Replies that were held up arrive in a bunch, so only a prompt one is trusted at once. */
    double weight = fmax(delay < queue_seconds / 4 ? 0.5 : 0, bytes / (bytes + bytes_remembered));
    link->seconds_a_byte = lerp(link->seconds_a_byte, 1 / rate, link->replies == 1 ? 1 : weight);
}

void link_reply(Link *link, double now)
{
    if (link->probe_count == 0)
        return;
    Probe probe = link->probes[0];
    memmove(link->probes, link->probes + 1, (size_t)--link->probe_count * sizeof(Probe));
    double trip = fmax(now - probe.sent, 1e-5);
    learn_shortest(link, &probe, trip, now);

    learn_rate(link, &probe, now);

    /* One slow reply, such as the first screen's, says little of the next key press. */
    if (link->replies == 0 || (probe.alone && trip > link->round_trip + overdue_seconds))
        link->round_trip = trip;
    else if (link->replies > 1 && trip < link->shortest + stall_seconds)
        link->round_trip = lerp(link->round_trip, trip, 0.2);
    link->answered_bytes = probe.bytes_before;
    link->echoed = link->knocked && now < link->last_probe + link->shortest + jitter_seconds;
    link->knocked = false;
    link->last_trip = trip;
    link->last_reply = now;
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

double link_patience(const Link *link)
{
    const double slow_rate = 1500;
    double trip = link->replies > 0 ? link->shortest : 1;
    return fmin(2 * longest_round_trip,
                1 + 2 * trip + (link->sent_bytes - link->answered_bytes) / slow_rate);
}

bool link_stalled(const Link *link, double now)
{
    return lateness(link, now) > stall_seconds;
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
