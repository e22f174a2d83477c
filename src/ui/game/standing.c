#include "ui/game/standing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lab/summary.h"

/* Few, since a whole class may finish at once. */
enum { GAMES = 100, USUAL_SECONDS = 300 };

static const double look_seconds = 0.05;

static void stop(Standing *standing)
{
    if (standing->batch) {
        batch_cancel(standing->batch);
        batch_finish(standing->batch);
    }
    standing->batch = NULL;
}

void standing_free(Standing *standing)
{
    stop(standing);
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        trial_free(&standing->trials[bot]);
    design_free(standing->design);
    free(standing->text);
    *standing = (Standing){0};
}

static void start(Standing *standing, const DesignVersion *version, double seconds)
{
    standing_free(standing);
    standing->text = memory_string(version->text);
    standing->seconds = seconds;
    standing->design = design_copy(version->design);
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        standing->trials[bot] = (Trial){.design = standing->design, .bot = (BotKind)bot};
    standing->batch = batch_start(standing->trials, HUMAN_BOTS,
                                  (BatchPlan){.games = GAMES,
                                              .first_game = 1,
                                              .seed = 1,
                                              .seconds = seconds,
                                              .jobs = 1,
                                              .in_background = true});
}

double standing_follow(Standing *standing, const DesignVersion *version, double seconds_played,
                       double now)
{
    /* Bots that were stopped sooner than the player would be too easy to beat. */
    if (!standing->text || strcmp(standing->text, version->text) != 0 ||
        seconds_played > standing->seconds)
        start(standing, version, fmax(USUAL_SECONDS, 2 * seconds_played));
    if (standing->batch && batch_wait(standing->batch, 0)) {
        stop(standing);
        standing->known = standing->trials[HUMAN_BOTS - 1].count == GAMES;
        for (int bot = 0; standing->known && bot < HUMAN_BOTS; bot++)
            standing->median_scores[bot] = trial_summary(&standing->trials[bot]).score.median.value;
    }
    return standing->batch ? now + look_seconds : INFINITY;
}
