#include "term/link.h"

#include "base/maths.h"

enum { LATE_REPLIES_IN_A_QUEUE = 3 };

/* How much later than the shortest round trip a reply is still prompt, short, or only jitter. */
static const double prompt_seconds = 0.01;
static const double short_seconds = 0.02;
static const double jitter_seconds = 0.08;

static const double longest_round_trip = 5;
static const double shortest_memory_seconds = 8;
static const double least_rate = 300;
static const double bytes_remembered = 1200;

Route route_unknown(void)
{
    return (Route){.shortest = INFINITY,
                   .shortest_seen = -INFINITY,
                   .seconds_a_byte = 1 / MOST_BYTES_A_SECOND};
}

static void learn_shortest(Route *route, const Probe *probe, double trip, double now)
{
    route->shortest = fmin(route->shortest, trip);
    if (probe->alone && route->longer > 0)
        route->shortest = fmin(fmin(trip, route->longer), route->shortest + longest_round_trip);
    if (trip > route->shortest + STALL_SECONDS)
        route->shortest_seen = -INFINITY;
    /* The first two probes may have shared a packet with the first screen. */
    bool is_short = trip < (route->replies > 1 ? route->shortest : 0) + short_seconds;
    if (is_short || (probe->alone && route->longer > 0))
        route->shortest_seen = now;
    if (probe->alone || is_short)
        route->longer = is_short || route->longer > 0 ? 0 : trip;
}

/* How long the link was busy with bytes that were sent at `sent`, and are now answered for. */
static double seconds_carrying(const Route *route, double sent, double now)
{
    return fmax(1e-6, now - fmax(route->last_reply, sent + route->shortest));
}

/* A reply sets a floor under the rate, and also a ceiling if several are too late for jitter. */
static void learn_rate(Route *route, const Probe *probe, double bytes, double now)
{
    /* The shortest trip is not known yet, so all of the first screen's counts as carrying it. */
    if (route->replies == 1) {
        double rate = clamp(bytes / (now - probe->frame.sent), least_rate, MOST_BYTES_A_SECOND);
        route->seconds_a_byte = 1 / rate;
        return;
    }
    bool late = now - probe->sent > route->shortest + jitter_seconds;
    route->late_replies = late ? route->late_replies + 1 : 0;
    bool queued = route->late_replies >= LATE_REPLIES_IN_A_QUEUE;
    /* Part of the shortest trip is SSH's framing, which a frame can share with its probe. */
    double framing = fmin(short_seconds, route->shortest / 10);
    double least = probe->frame.bytes / (seconds_carrying(route, probe->frame.sent, now) + framing);
    double most = queued ? bytes / seconds_carrying(route, probe->sent, now) : INFINITY;
    double rate =
        clamp(clamp(1 / route->seconds_a_byte, least, most), least_rate, MOST_BYTES_A_SECOND);
    /* Replies that were held up arrive in a bunch, so only a prompt one is trusted at once. */
    bool prompt = now - probe->frame.sent < route->shortest + prompt_seconds;
    double weight = fmax(prompt ? 0.5 : 0, bytes / (bytes + bytes_remembered));
    route->seconds_a_byte = lerp(route->seconds_a_byte, 1 / rate, weight);
}

/* One slow reply, such as the first screen's, says little of the next key press. */
static void learn_round_trip(Route *route, const Probe *probe, double trip)
{
    if (route->replies == 0 || (probe->alone && fabs(trip - route->round_trip) > STALL_SECONDS / 4))
        route->round_trip = trip;
    else if (route->replies > 1 && trip < route->shortest + STALL_SECONDS)
        route->round_trip = lerp(route->round_trip, trip, 0.2);
}

void route_learn(Route *route, const Probe *probe, double bytes, double now)
{
    double trip = fmax(now - probe->sent, 1e-5);
    learn_shortest(route, probe, trip, now);
    if (bytes > 0)
        learn_rate(route, probe, bytes, now);
    learn_round_trip(route, probe, trip);
    route->last_trip = trip;
    route->last_reply = now;
    route->replies++;
}

bool route_in_doubt(const Route *route, double now)
{
    return now - route->shortest_seen > shortest_memory_seconds;
}
