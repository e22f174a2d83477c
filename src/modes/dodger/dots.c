#include "modes/dodger/dots.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"

const ClassLook class_looks[CLASS_COUNT] = {
    [SLOW_HORIZONTAL] = {"slow_h", "slow horizontal", {U'←', U'→'}, INK_SKY},
    [SLOW_VERTICAL] = {"slow_v", "slow vertical", {U'↑', U'↓'}, INK_BROWN},
    [FAST_HORIZONTAL] = {"fast_h", "fast horizontal", {U'◄', U'►'}, INK_BLUE},
    [FAST_VERTICAL] = {"fast_v", "fast vertical", {U'▲', U'▼'}, INK_RED},
};

void swarm_clear(Swarm *swarm)
{
    memset(swarm, 0, offsetof(Swarm, blocks));
}

static const Dot no_dot = {.x = 1e9F, .y = 1e9F, .frames_left = INT_MAX};

static void put_dot(Swarm *swarm, int index, Dot dot)
{
    DotBlock *block = &swarm->blocks[index / BLOCK_DOTS];
    int i = index % BLOCK_DOTS;
    block->x[i] = dot.x;
    block->y[i] = dot.y;
    block->vx[i] = dot.vx;
    block->vy[i] = dot.vy;
    block->frames_left[i] = dot.frames_left;
    block->number[i] = dot.number;
    block->class[i] = dot.class;
}

void swarm_add(Swarm *swarm, Dot dot)
{
    put_dot(swarm, swarm->count++, dot);
    swarm->in_class[dot.class]++;
    for (int spare = swarm->count; spare % BLOCK_DOTS != 0; spare++)
        put_dot(swarm, spare, no_dot);
}

void swarm_spawn(Swarm *swarm, const DodgerSettings *settings, double speed_lever, Random *random)
{
    int edge = random_below(random, 4);
    double along = random_unit(random);
    double speed_share = random_unit(random);
    if (swarm->count == MOST_THINGS)
        return;

    bool vertical = edge % 2;
    bool backwards = edge / 2;
    double speed = lerp(settings->min_speed, settings->max_speed, speed_share) * speed_lever;
    double length = vertical ? settings->height : settings->width;
    float start = backwards ? (float)length : 0;
    float velocity = (float)(backwards ? -speed : speed);
    Dot dot = vertical ? (Dot){.x = (float)(along * settings->width), .y = start, .vy = velocity}
                       : (Dot){.x = start, .y = (float)(along * settings->height), .vx = velocity};
    dot.frames_left = (int)fmin(ceil(length / speed), 2e9);
    dot.number = swarm->spawned++;
    dot.class = (DotClass)((speed_share < 0.5 ? SLOW_HORIZONTAL : FAST_HORIZONTAL) + vertical);
    swarm_add(swarm, dot);
}

int swarm_move(Swarm *swarm)
{
    int leaving[BLOCK_DOTS] = {0};
    const DotBlock *end = swarm->blocks + swarm_block_count(swarm);
    for (DotBlock *block = swarm->blocks; block < end; block++) {
        for (int i = 0; i < BLOCK_DOTS; i++) {
            block->x[i] += block->vx[i];
            block->y[i] += block->vy[i];
            leaving[i] += --block->frames_left[i] == 0;
        }
    }
    int gone = block_sum(leaving);
    for (int i = swarm->count - 1; gone > 0 && i >= 0; i--) {
        Dot dot = swarm_dot(swarm, i);
        if (dot.frames_left == 0) {
            swarm->in_class[dot.class]--;
            put_dot(swarm, i, swarm_dot(swarm, --swarm->count));
            put_dot(swarm, swarm->count, no_dot);
        }
    }
    return gone;
}

/* The mean of min(frame, length / v), for v spread evenly from `low` to `high`. */
static double mean_stay(double length, double low, double high, double frame)
{
    if (high - low < 1e-12)
        return fmin(frame, length / low);
    double crossing_speed =
        clamp(length / frame, low, high); /* any slower, and none has left yet */
    double still_there = crossing_speed > low ? frame * (crossing_speed - low) : 0;
    return (still_there + length * log(high / crossing_speed)) / (high - low);
}

double swarm_expected(const DodgerSettings *settings, const Levers *levers, DotClass class,
                      double frame)
{
    if (frame <= 0)
        return 0;
    double middle = (settings->min_speed + settings->max_speed) / 2;
    bool fast = class >= FAST_HORIZONTAL;
    double low = (fast ? middle : settings->min_speed) * levers->speed;
    double high = (fast ? settings->max_speed : middle) * levers->speed;
    double length = class % 2 ? settings->height : settings->width;
    return mean_stay(length, low, high, frame) / (CLASS_COUNT * (double)levers->gap);
}

double swarm_expected_total(const DodgerSettings *settings, const Levers *levers, double frame)
{
    double total = 0;
    for (DotClass class = 0; class < CLASS_COUNT; class ++)
        total += swarm_expected(settings, levers, class, frame);
    return total;
}
