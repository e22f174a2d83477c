/* A hit on a turn's first try goes up a level, and missing every try goes down one. */
#include "ramp/rule.h"

static double tiers_after_attempt(Player *player, const Ladder *ladder, bool hit)
{
    if (hit)
        return player->position + (player->tries_used == 1);
    return player->position - (player->tries_used >= ladder->difficulty->tries);
}

static Sentence tiers_explain(const Ladder *ladder)
{
    if (ladder->difficulty->tries == 1)
        return sentence("A hit goes up a level, and a miss goes down.");
    return sentence("A hit goes up, or only ends a run of misses. A run of %d goes down.",
                    ladder->difficulty->tries);
}

static Sentence tiers_explain_in_turns(const Ladder *ladder)
{
    if (ladder->difficulty->tries == 1)
        return tiers_explain(ladder);
    return sentence("Hit on the first try to go up. Miss all %d to go down.",
                    ladder->difficulty->tries);
}

static Sentence tiers_explain_change(const LevelChange *change, const Ladder *ladder)
{
    if (change->cause == CAUSE_HIT)
        return sentence("A clean hit");
    return ladder->difficulty->tries == 1
               ? sentence("A miss")
               : sentence("%d misses in a row", ladder->difficulty->tries);
}

static Sentence tiers_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    explain_position(player, ladder, share);
    if (player->position == ladder->level_count)
        return sentence("top level");
    return sentence("%s", player->tries_used == 0 ? "hit to go up" : "hit to stay");
}

const Rule tiers_rule = {
    .reads_start = true,
    .after_attempt = tiers_after_attempt,
    .falls_only_on_miss = true,
    .unreachable_advice = "raise difficulty.start, or allow more seconds or turns",
    .explain = tiers_explain,
    .explain_in_turns = tiers_explain_in_turns,
    .explain_change = tiers_explain_change,
    .explain_next = tiers_explain_next,
};

/* In JavaScript:
#afterAttempt(wasHit) {
  if (wasHit && this.#triesUsed === 1) return this.position + 1;
  if (!wasHit && this.#triesUsed >= difficulty.tries) return this.position - 1;
  return this.position;
}
*/
