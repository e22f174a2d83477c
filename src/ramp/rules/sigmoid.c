/* The position is an S-curve of the signal. */
#include <math.h>

#include "curve/sigmoid.h"
#include "ramp/rule.h"

typedef struct {
    double share;
    double steepness; /* NaN if not given, like `midpoint` */
    double midpoint;
} SigmoidSettings;

static const Option sigmoid_options[] = {
    {OPTION(SigmoidSettings, share), .fallback = "1", .max = 1, .step = 0.05,
     .help = "For sigmoid: how much of the ladder it climbs."},
    {OPTION(SigmoidSettings, steepness), .min = -1000, .max = 1000,
     .help = "For sigmoid: how sharply it climbs, for each unit of the signal."},
    {OPTION(SigmoidSettings, midpoint), .min = -1e9, .max = 1e9,
     .help = "For sigmoid: the signal at which it is half way."},
    {0},
};

static Sigmoid sigmoid_of(const Ladder *ladder)
{
    const SigmoidSettings *settings = (const SigmoidSettings *)ladder->settings;
    return (Sigmoid){(ladder->level_count - 1) * settings->share, settings->steepness,
                     settings->midpoint};
}

static void sigmoid_check(const Ladder *ladder, Faults *faults)
{
    Sigmoid curve = sigmoid_of(ladder);
    if (isnan(curve.steepness) || isnan(curve.midpoint))
        faults_add(faults, -1, "rule",
                   sentence("rule = sigmoid lacks its %s; give both steepness and midpoint under "
                            "[difficulty]",
                            isnan(curve.steepness) ? "steepness" : "midpoint"));
}

static double sigmoid_position(const Player *player, const Ladder *ladder)
{
    return 1 + sigmoid_at(sigmoid_of(ladder), player_signal(player, ladder));
}

static double sigmoid_highest(const Ladder *ladder)
{
    Sigmoid curve = sigmoid_of(ladder);
    return curve.steepness > 0 ? 1 + curve.limit : 1;
}

/* An S-curve is steepest at its midpoint, with a slope of limit × steepness / 4. */
static double sigmoid_sudden_climb(const Ladder *ladder, int level)
{
    Sigmoid curve = sigmoid_of(ladder);
    return sudden_signal(ladder, level) * curve.limit * fabs(curve.steepness) / 4;
}

static Sentence sigmoid_explain(const Ladder *ladder)
{
    return sentence("The level follows an S-curve of the %s, half way at %.10g.",
                    signal_names[ladder->difficulty->by],
                    round(sigmoid_of(ladder).midpoint * 10) / 10);
}

static Sentence sigmoid_explain_change(const LevelChange *change, const Ladder *ladder)
{
    (void)ladder;
    return explain_signal_reached(change, change->signal);
}

const Rule sigmoid_rule = {
    .options = sigmoid_options,
    .reads_by = true,
    .check = sigmoid_check,
    .position = sigmoid_position,
    .smooth = true,
    .highest = sigmoid_highest,
    .sudden_climb = sigmoid_sudden_climb,
    .unreachable_advice = "raise difficulty.share or steepness, or lower the midpoint",
    .explain = sigmoid_explain,
    .explain_change = sigmoid_explain_change,
    .explain_next = explain_position,
};

/* In JavaScript:
#restingPosition() {
  const past = this.@SIGNAL@ - difficulty.midpoint;
  const height = (levels.length - 1) * difficulty.share;
  return 1 + height / (1 + Math.exp(-difficulty.steepness * past));
}
*/
