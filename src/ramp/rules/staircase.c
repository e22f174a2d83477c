/* So many hits in a row go a step up, and so many misses in a row go a step down. */
#include "base/maths.h"
#include "ramp/rule.h"

typedef struct {
    int up_after;
    int down_after;
} StaircaseSettings;

/* In a row, since the last step. */
typedef struct {
    int hits;
    int misses;
} StaircaseState;

static const Option staircase_options[] = {
    {OPTION(StaircaseSettings, up_after), .fallback = "3", .min = 1, .max = 1000, .unit = "hits",
     .help = "For staircase: this many in a row go up by step."},
    {OPTION(StaircaseSettings, down_after), .fallback = "1", .min = 1, .max = 1000,
     .unit = "misses", .help = "For staircase: this many in a row go down by step."},
    {0},
};

static double staircase_after_attempt(Player *player, const Ladder *ladder, bool hit)
{
    const StaircaseSettings *settings = (const StaircaseSettings *)ladder->settings;
    StaircaseState *run = (StaircaseState *)&player->state;
    run->hits = hit ? run->hits + 1 : 0;
    run->misses = hit ? 0 : run->misses + 1;
    if (run->hits < settings->up_after && run->misses < settings->down_after)
        return player->position;
    *run = (StaircaseState){0, 0};
    return player->position + (hit ? 1 : -1) * ladder->difficulty->step;
}

static double staircase_highest(const Ladder *ladder)
{
    return ladder->difficulty->step > 0 ? ladder->level_count : 1;
}

static double staircase_sudden_climb(const Ladder *ladder, int level)
{
    (void)level;
    const StaircaseSettings *settings = (const StaircaseSettings *)ladder->settings;
    return ladder->difficulty->step * ceil(SUDDEN / settings->up_after);
}

static Sentence run_of(int count, bool hits)
{
    return count == 1 ? sentence("1 %s", hits ? "hit" : "miss")
                      : sentence("%d %s in a row", count, hits ? "hits" : "misses");
}

static Sentence staircase_explain(const Ladder *ladder)
{
    const StaircaseSettings *settings = (const StaircaseSettings *)ladder->settings;
    return sentence("Up %.4g after %s, and down after %s.", ladder->difficulty->step,
                    run_of(settings->up_after, true).text,
                    run_of(settings->down_after, false).text);
}

static Sentence staircase_explain_change(const LevelChange *change, const Ladder *ladder)
{
    const StaircaseSettings *settings = (const StaircaseSettings *)ladder->settings;
    bool up = change->cause == CAUSE_HIT;
    return sentence("%s led to %.2f",
                    run_of(up ? settings->up_after : settings->down_after, up).text,
                    change->position);
}

static Sentence staircase_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    const StaircaseSettings *settings = (const StaircaseSettings *)ladder->settings;
    const StaircaseState *run = (const StaircaseState *)&player->state;
    int count = max_int(run->hits, run->misses);
    int needed = run->misses ? settings->down_after : settings->up_after;
    *share = fmin(1, (double)count / needed);
    return sentence("%.2f, %s %d/%d", player->position, run->misses ? "misses" : "hits", count,
                    needed);
}

const Rule staircase_rule = {
    .options = staircase_options,
    .reads_start = true,
    .reads_step = true,
    .after_attempt = staircase_after_attempt,
    .smooth = true,
    .falls_only_on_miss = true,
    .highest = staircase_highest,
    .sudden_climb = staircase_sudden_climb,
    .unreachable_advice = "raise difficulty.step, lower up_after, or allow more seconds or turns",
    .explain = staircase_explain,
    .explain_change = staircase_explain_change,
    .explain_next = staircase_explain_next,
};

/* In JavaScript:
#hitsInRow = 0; // since the last step
#missesInRow = 0;

#afterAttempt(wasHit) {
  if (wasHit) {
    this.#hitsInRow += 1;
    this.#missesInRow = 0;
  } else {
    this.#missesInRow += 1;
    this.#hitsInRow = 0;
  }
  if (this.#hitsInRow >= difficulty.up_after) {
    this.#hitsInRow = 0;
    return this.position + difficulty.step;
  } else if (this.#missesInRow >= difficulty.down_after) {
    this.#missesInRow = 0;
    return this.position - difficulty.step;
  }
  return this.position;
}
*/
