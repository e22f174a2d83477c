/* The level is the last one whose `from` the signal has reached, or a blend with the next. */
#include <math.h>

#include "ramp/rule.h"

typedef struct {
    int blend;
} TableSettings;

static const Option table_options[] = {
    {OPTION(TableSettings, blend), .fallback = "off", .choices = off_or_on,
     .help = "For table: move smoothly from one level's from to the next, and not in steps."},
    {0},
};

static bool table_blends(const void *settings)
{
    return ((const TableSettings *)settings)->blend;
}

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
            faults_add(
                faults, i, "from",
                sentence(
                    "from must rise, but level %s has %.10g and level %s, before it, has %.10g",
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
    if (!table_blends(ladder->settings) || low + 1 == ladder->level_count)
        return 1 + low;
    const Level *level = &ladder->levels[low];
    return 1 + low + fmax(0, signal - level->from) / (level[1].from - level->from);
}

static double table_sudden_climb(const Ladder *ladder, int level)
{
    double span = ladder->levels[level].from - ladder->levels[level - 1].from;
    return table_blends(ladder->settings) ? sudden_signal(ladder, level) / span : 1;
}

static Sentence table_explain(const Ladder *ladder)
{
    int by = ladder->difficulty->by;
    return sentence("A table %s from the %s.%s",
                    table_blends(ladder->settings) ? "blends the levels" : "sets the level",
                    signal_names[by], by == SIGNAL_STREAK ? " One miss starts it again." : "");
}

static Sentence table_explain_change(const LevelChange *change, const Ladder *ladder)
{
    if (table_blends(ladder->settings))
        return explain_signal_reached(change, change->signal);
    return explain_signal_reached(change, ladder->levels[change->to_level].from);
}

static Sentence table_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    bool blends = table_blends(ladder->settings);
    int level = ladder_nearest_level(ladder, blends ? floor(player->position) : player->position);
    if (level + 1 == ladder->level_count) {
        *share = level > 0;
        return sentence("top level");
    }
    const Level *here = &ladder->levels[level];
    double signal = player_signal(player, ladder);
    *share = (signal - here->from) / (here[1].from - here->from);
    if (blends)
        return sentence("%.2f, at %.0f/%.0f", player->position, floor(signal), ceil(here[1].from));
    return sentence("%.0f to %s", ceil(here[1].from - signal), level_title(&here[1]).text);
}

const Rule table_rule = {
    .options = table_options,
    .reads_by = true,
    .reads_from = true,
    .check = table_check,
    .position = table_position,
    .smooth_if = table_blends,
    .sudden_climb = table_sudden_climb,
    .unreachable_advice = "lower its from, or allow more seconds or turns",
    .explain = table_explain,
    .explain_change = table_explain_change,
    .explain_next = table_explain_next,
};

/* In JavaScript:
#restingPosition() {
  let reached = 1;
  while (reached < levels.length && levels[reached].from <= this.@SIGNAL@ + 1e-9) {
    reached += 1;
  }
  if (reached === levels.length || !difficulty.blend) return reached;
  const start = levels[reached - 1].from;
  return reached + Math.max(0.0, this.@SIGNAL@ - start) / (levels[reached].from - start);
}
*/
