#include "ui/game/standing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lab/summary.h"

/* Few, since a whole class may finish at once. */
enum { GAMES = 100, USUAL_SECONDS = 300 };

static void forget(Standing *standing)
{
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        trial_free(&standing->trials[bot]);
    design_free(standing->design);
    free(standing->text);
    standing->known = false;
}

void standing_free(Standing *standing)
{
    background_free(&standing->background);
    forget(standing);
}

static void start(Standing *standing, const DesignVersion *version, double seconds)
{
    forget(standing);
    standing->text = memory_string(version->text);
    standing->seconds = seconds;
    standing->design = design_copy(version->design);
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        standing->trials[bot] = (Trial){.design = standing->design, .bot = (BotKind)bot};
    background_start(&standing->background, standing->trials, HUMAN_BOTS,
                     (BatchPlan){GAMES, .first_game = 1, .seed = 1, .seconds = seconds, .jobs = 1});
}

double standing_follow(Standing *standing, const DesignVersion *version, double seconds_played,
                       double now)
{
    /* Bots that were stopped sooner than the player would be too easy to beat. */
    if (!standing->text || strcmp(standing->text, version->text) != 0 ||
        seconds_played > standing->seconds)
        start(standing, version, fmax(USUAL_SECONDS, 2 * seconds_played));
    if (background_update(&standing->background, now, standing->trials)) {
        standing->known = !standing->background.run && standing->trials[0].count > 0;
        for (int bot = 0; standing->known && bot < HUMAN_BOTS; bot++)
            standing->median_scores[bot] = trial_summary(&standing->trials[bot]).score.median.value;
    }
    return background_deadline(&standing->background);
}
