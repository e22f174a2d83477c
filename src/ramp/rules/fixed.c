/* The position never changes. */
#include "ramp/rule.h"

static double fixed_position(const Player *player, const Ladder *ladder)
{
    (void)player;
    return ladder->difficulty->start;
}

static Sentence fixed_explain(const Ladder *ladder)
{
    (void)ladder;
    return sentence("The level is fixed. Any rise that you feel comes from the game itself.");
}

const Rule fixed_rule = {
    .reads_start = true,
    .position = fixed_position,
    .explain = fixed_explain,
    .explain_next = explain_position,
};

/* In JavaScript:
#restingPosition() {
  return difficulty.start;
}
*/
