/* The level is the last one whose `from` the signal has reached. */
#include <math.h>

#include "ramp/rule.h"

static void table_check(const Ladder *ladder, Faults *faults)
{
    for (int i = 0; i < ladder->level_count; i++) {
        const Level *level = &ladder->levels[i];
        if (isnan(level->from))
            faults_add(faults, i, "from",
                       sentence("level %s has no from; under rule = table, each level needs the %s "
                                "at which it starts",
                                level->name, signal_names[ladder->difficulty->by]));
        else if (i == 0 && level->from != 0)
            faults_add(faults, i, "from",
                       sentence("from = %.10g leaves no level to start at; the first must have "
                                "from = 0",
                                level->from));
        else if (i > 0 && level->from <= level[-1].from)
            faults_add(faults, i, "from",
                       sentence("from must rise, but %s has %.10g and %s, before it, has %.10g",
                                level->name, level->from, level[-1].name, level[-1].from));
    }
}

static double table_position(const Player *player, const Ladder *ladder)
{
    double signal = player_signal(player, ladder);
    int low = 0;
    int high = ladder->level_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (ladder->levels[middle].from <= signal + 1e-9)
            low = middle;
        else
            high = middle - 1;
    }
    return 1 + low;
}

static Sentence table_explain(const Ladder *ladder)
{
    int by = ladder->difficulty->by;
    return sentence("A table sets the level from the %s.%s", signal_names[by],
                    by == SIGNAL_STREAK ? " One miss starts it again." : "");
}

static Sentence table_explain_change(const LevelChange *change, const Ladder *ladder)
{
    return explain_signal_reached(change, ladder->levels[change->to_level].from);
}

static Sentence table_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    int level = ladder_nearest_level(ladder, player->position);
    if (level + 1 == ladder->level_count) {
        *share = level > 0;
        return sentence("top level");
    }
    const Level *here = &ladder->levels[level];
    double signal = player_signal(player, ladder);
    *share = (signal - here->from) / (here[1].from - here->from);
    return sentence("%.0f to %s", ceil(here[1].from - signal), here[1].name);
}

const Rule table_rule = {
    .reads_by = true,
    .reads_from = true,
    .check = table_check,
    .position = table_position,
    .unreachable_advice = "lower its from, or allow more seconds or turns",
    .explain = table_explain,
    .explain_change = table_explain_change,
    .explain_next = table_explain_next,
};
