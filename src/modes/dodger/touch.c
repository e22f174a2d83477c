/* Touches are looked for all along a frame's motion, so that nothing fast jumps over the snake. */
#include "modes/dodger/dodger.h"

static Spot between(Spot from, Spot to, float share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* The share of the frame at which two moving things are nearest; -1 if they stay `radius` apart. */
static float moment_of_touch(Spot a_from, Spot a_to, Spot b_from, Spot b_to, float radius)
{
    Spot from = {a_from.x - b_from.x, a_from.y - b_from.y};
    Spot to = {a_to.x - b_to.x, a_to.y - b_to.y};
    float closing = from.x * (from.x - to.x) + from.y * (from.y - to.y);
    float travel_squared = spot_distance_squared(from, to);
    float share = closing <= 0 ? 0 : closing >= travel_squared ? 1 : closing / travel_squared;
    bool touch = spot_distance_squared(between(from, to, share), (Spot){0, 0}) <= radius * radius;
    return touch ? share : -1;
}

static Touch touch_at(Collision kind, float share, Snake before, Snake after, Dot dot)
{
    dot.x += dot.vx * share;
    dot.y += dot.vy * share;
    return (Touch){.kind = kind,
                   .snake = {between(before.cursor, after.cursor, share),
                             between(before.head, after.head, share),
                             between(before.tail, after.tail, share)},
                   .dot = dot};
}

static bool touches_dot(Dot dot, Snake before, Snake after, float radius, Touch *touch)
{
    Spot from = {dot.x, dot.y};
    Spot to = {dot.x + dot.vx, dot.y + dot.vy};
    float head = moment_of_touch(from, to, before.head, after.head, radius);
    float tail = moment_of_touch(from, to, before.tail, after.tail, radius);
    if (head >= 0 && (tail < 0 || head <= tail))
        *touch = touch_at(COLLISION_HEAD, head, before, after, dot);
    else if (tail >= 0)
        *touch = touch_at(COLLISION_TAIL, tail, before, after, dot);
    return head >= 0 || tail >= 0;
}

/* No part of the snake is ever farther than this from `middle` in the frame. */
static float snake_extent(Snake before, Snake after, Spot middle)
{
    float head = spot_distance_squared(after.head, middle);
    float tail = spot_distance_squared(after.tail, middle);
    float start = spot_distance_squared(before.head, middle);
    float most = head > tail ? head : tail;
    return sqrtf(most > start ? most : start);
}

static inline bool may_touch(const DotBlock *block, int i, Spot middle, float reach)
{
    float near = reach + fabsf(block->vx[i] + block->vy[i]);
    return spot_distance_squared(middle, (Spot){block->x[i], block->y[i]}) <= near * near;
}

bool dodger_find_touch(const Dots *dots, Snake before, Snake after, float radius, Touch *touch)
{
    float share = moment_of_touch(before.cursor, after.cursor, before.head, after.head, radius);
    if (share >= 0) {
        *touch = touch_at(COLLISION_CAUGHT, share, before, after, (Dot){0});
        return true;
    }

    /* Most frames have no dot near, and this loop finds that out four dots at a time. */
    Spot middle = between(before.head, before.tail, 0.5F);
    float reach = snake_extent(before, after, middle) + radius * 1.01F;
    int near[BLOCK_DOTS] = {0};
    const DotBlock *end = dots->blocks + dots_block_count(dots);
    for (const DotBlock *block = dots->blocks; block < end; block++)
        for (int i = 0; i < BLOCK_DOTS; i++)
            near[i] += may_touch(block, i, middle, reach);

    for (int i = 0, left = block_sum(near); left > 0 && i < dots->count; i++) {
        if (!may_touch(&dots->blocks[i / BLOCK_DOTS], i % BLOCK_DOTS, middle, reach))
            continue;
        left--;
        if (touches_dot(dots_at(dots, i), before, after, radius, touch))
            return true;
    }
    return false;
}
