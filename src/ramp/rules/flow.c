/* Hits step up and misses step down, by amounts that cancel at the target hit rate. */
#include "ramp/rule.h"

typedef struct {
    double target;
} FlowSettings;

static const Option flow_options[] = {
    {OPTION(FlowSettings, target), .fallback = "0.85", .max = 1, .step = 0.05,
     .help = "For flow: the share of hits that it settles at. A hit adds step × (1 - target); a "
             "miss takes step × target."},
    {0},
};

static double flow_step(const Ladder *ladder, bool hit)
{
    const FlowSettings *settings = (const FlowSettings *)ladder->settings;
    return ladder->difficulty->step * (hit ? 1 - settings->target : -settings->target);
}

static double flow_after_attempt(Player *player, const Ladder *ladder, bool hit)
{
    return player->position + flow_step(ladder, hit);
}

static double flow_highest(const Ladder *ladder)
{
    return flow_step(ladder, true) > 0 ? ladder->level_count : 1;
}

static double flow_sudden_climb(const Ladder *ladder, int level)
{
    (void)level;
    return SUDDEN * flow_step(ladder, true);
}

static Sentence flow_explain(const Ladder *ladder)
{
    const FlowSettings *settings = (const FlowSettings *)ladder->settings;
    return sentence("Hits nudge the level up and misses down, until you hit %.0f%%.",
                    settings->target * 100);
}

static Sentence flow_explain_change(const LevelChange *change, const Ladder *ladder)
{
    (void)ladder;
    return sentence("A %s took flow to %.2f", change->cause == CAUSE_HIT ? "hit" : "miss",
                    change->position);
}

static Sentence flow_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    Sentence position = explain_position(player, ladder, share);
    if (player->hits + player->misses == 0)
        return position;
    return sentence("%.2f, %.0f%% hits", player->position, 100 * player_hit_rate(player));
}

const Rule flow_rule = {
    .options = flow_options,
    .reads_start = true,
    .reads_step = true,
    .after_attempt = flow_after_attempt,
    .smooth = true,
    .falls_only_on_miss = true,
    .highest = flow_highest,
    .sudden_climb = flow_sudden_climb,
    .unreachable_advice = "raise difficulty.step, lower its target, or allow more seconds or turns",
    .explain = flow_explain,
    .explain_change = flow_explain_change,
    .explain_next = flow_explain_next,
};

/* In JavaScript:
#afterAttempt(wasHit) {
  if (wasHit) return this.position + difficulty.step * (1 - difficulty.target);
  return this.position - difficulty.step * difficulty.target;
}
*/
