#include "engine/bot_limits.h"

#include "base/maths.h"

/* Fits to Castro and Cooper's data, in ms. That the slower one is due to steering is assumed. */
static const Reaction detecting = {199, 21, 84};
static const Reaction steering = {218, 31, 113};

/* Fitted to the LED task: a look is of no use until it is this long, and then pays off fast. */
static const double useless_seconds = 0.1;
static const double nu = 100;

Reaction reaction_of(double mean, double spread, bool while_steering)
{
    Reaction task = while_steering ? steering : detecting;
    double scale = mean / (detecting.mu + detecting.tau);
    return (Reaction){scale * (task.mu + (1 - spread) * task.tau), scale * spread * task.sigma,
                      scale * spread * task.tau};
}

double reaction_draw(Reaction reaction, Random *random)
{
    double normal = reaction.mu + reaction.sigma * random_normal(random);
    double tail = reaction.tau * snap(-log(1 - random_unit(random)));
    return clamp(normal + tail, reaction_quickest(reaction), INFINITY);
}

/*
 * Steadier players have a smaller delta. This curve gives the published 10th, 50th and 90th
 * percentiles at both tempos, so one number describes a person.
 */
Timing timing_of(double deviation)
{
    double delta = 0.1 + 1.72 * sqrt(deviation);
    return (Timing){deviation / delta, delta};
}

double timing_deviation(Timing timing, double seen, double beat)
{
    /* Past the longest the first term is too small to tell; the shortest is a guess. */
    static const double shortest = 0.004;
    static const double longest = 0.2;
    double useful = clamp(seen - useless_seconds, shortest, longest);
    double by_eye = timing.delta + (useful < longest ? snap(1 / (exp(nu * useful) - 1)) : 0);
    if (beat <= 0)
        return timing.c * by_eye;
    return timing.c * beat * by_eye / sqrt(by_eye * by_eye + beat * beat);
}

double error_after(double last, double correlation, Random *random)
{
    return correlation * last + sqrt(1 - correlation * correlation) * random_normal(random);
}
