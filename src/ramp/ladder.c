#include "ramp/ladder.h"

#include "base/maths.h"

const char *const signal_names[] = {"score", "hits", "streak", "seconds", NULL};

int ladder_nearest_level(const Ladder *ladder, double position)
{
    return clamp_int(round_int(position), 1, ladder->level_count) - 1;
}

Levers ladder_levers(const Ladder *ladder, double position)
{
    int below = clamp_int((int)position, 1, ladder->level_count) - 1;
    const Level *low = &ladder->levels[below];
    const Level *high = &ladder->levels[min_int(below + 1, ladder->level_count - 1)];
    double share = position - (below + 1);

    Levers levers = {.level = ladder_nearest_level(ladder, position)};
    for (const Lever *lever = ladder->levers; lever->option.name; lever++) {
        double *value = (double *)((char *)&levers + lever->option.offset);
        *value = lever->stepped ? lever_value(lever, &ladder->levels[levers.level])
                                : lerp(lever_value(lever, low), lever_value(lever, high), share);
    }
    levers.gap = max_int(1, round_int(ladder->gap / levers.spawn));
    return levers;
}
