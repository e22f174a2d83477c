#include "modes/dodger/dots.h"

#include <limits.h>

#include "base/maths.h"

const ClassLook class_looks[CLASS_COUNT] = {
    [SLOW_HORIZONTAL] = {"slow_h", "slow horizontal", {U'←', U'→'}, INK_SKY, U'░'},
    [SLOW_VERTICAL] = {"slow_v", "slow vertical", {U'↑', U'↓'}, INK_YELLOW, U'▒'},
    [FAST_HORIZONTAL] = {"fast_h", "fast horizontal", {U'◄', U'►'}, INK_BLUE, U'▓'},
    [FAST_VERTICAL] = {"fast_v", "fast vertical", {U'▲', U'▼'}, INK_RED, U'█'},
};

static const Dot no_dot = {.x = 1e9F, .y = 1e9F, .frames_left = INT_MAX};

static void put_dot(Dots *dots, int index, Dot dot)
{
    DotBlock *block = &dots->blocks[index / BLOCK_DOTS];
    int i = index % BLOCK_DOTS;
    block->x[i] = dot.x;
    block->y[i] = dot.y;
    block->vx[i] = dot.vx;
    block->vy[i] = dot.vy;
    block->frames_left[i] = dot.frames_left;
    block->number[i] = dot.number;
    block->class[i] = dot.class;
}

void dots_add(Dots *dots, Dot dot)
{
    put_dot(dots, dots->count++, dot);
    dots->in_class[dot.class]++;
    for (int spare = dots->count; spare % BLOCK_DOTS != 0; spare++)
        put_dot(dots, spare, no_dot);
}

Dot dot_new(const DodgerSettings *settings, double speed_lever, Random *random)
{
    int edge = random_below(random, 4);
    double along = random_unit(random);
    double speed_share = random_unit(random);
    bool vertical = edge % 2;
    bool backwards = edge / 2;
    double speed = lerp(settings->min_speed, settings->max_speed, speed_share) * speed_lever;
    double length = vertical ? settings->height : settings->width;
    float start = backwards ? (float)length : 0;
    float velocity = (float)(backwards ? -speed : speed);
    Dot dot = vertical ? (Dot){.x = (float)(along * settings->width), .y = start, .vy = velocity}
                       : (Dot){.x = start, .y = (float)(along * settings->height), .vx = velocity};
    dot.frames_left = (int)fmin(ceil(length / speed), 2e9);
    dot.class = (DotClass)((speed_share < 0.5 ? SLOW_HORIZONTAL : FAST_HORIZONTAL) + vertical);
    return dot;
}

void dots_spawn(Dots *dots, const DodgerSettings *settings, double speed_lever, Random *random)
{
    Dot dot = dot_new(settings, speed_lever, random);
    if (dots->count == MOST_THINGS)
        return;
    dot.number = dots->spawned++;
    dots_add(dots, dot);
}

int dots_move(Dots *dots)
{
    int leaving[BLOCK_DOTS] = {0};
    const DotBlock *end = dots->blocks + dots_block_count(dots);
    for (DotBlock *block = dots->blocks; block < end; block++) {
        for (int i = 0; i < BLOCK_DOTS; i++) {
            block->x[i] += block->vx[i];
            block->y[i] += block->vy[i];
            leaving[i] += --block->frames_left[i] == 0;
        }
    }
    int gone = block_sum(leaving);
    for (int i = dots->count - 1; gone > 0 && i >= 0; i--) {
        Dot dot = dots_at(dots, i);
        if (dot.frames_left == 0) {
            dots->in_class[dot.class]--;
            put_dot(dots, i, dots_at(dots, --dots->count));
            put_dot(dots, dots->count, no_dot);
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

double dots_expected(const DodgerSettings *settings, const Levers *levers, DotClass class,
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

double dots_expected_total(const DodgerSettings *settings, const Levers *levers, double frame)
{
    double total = 0;
    for (DotClass class = 0; class < CLASS_COUNT; class ++)
        total += dots_expected(settings, levers, class, frame);
    return total;
}
