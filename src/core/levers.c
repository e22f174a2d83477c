#include "core/levers.h"

#include "base/maths.h"

int nearest_level(const Design *design, double position)
{
    return clamp_int(round_int(position), 1, design->level_count) - 1;
}

Levers levers_at(const Design *design, double position)
{
    int below = clamp_int((int)position, 1, design->level_count) - 1;
    const Level *low = &design->levels[below];
    const Level *high = &design->levels[min_int(below + 1, design->level_count - 1)];
    double share = position - (below + 1);

    Levers levers = {
        .level = nearest_level(design, position),
        .speed = lerp(low->speed, high->speed, share),
        .spawn = lerp(low->spawn, high->spawn, share),
        .window = lerp(low->window, high->window, share),
        .noise = lerp(low->noise, high->noise, share),
        .chords = lerp(low->chords, high->chords, share),
    };
    levers.multiplier = design->levels[levers.level].multiplier;
    levers.gap = max_int(1, round_int(design->game.gap / levers.spawn));
    return levers;
}
