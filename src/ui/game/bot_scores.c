#include "ui/game/bot_scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lab/summary.h"

/* Few, since a whole class may finish at once. */
enum { GAMES = 100, USUAL_SECONDS = 300 };

static void forget(BotScores *bot_scores)
{
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        trial_free(&bot_scores->trials[bot]);
    design_free(bot_scores->design);
    free(bot_scores->text);
    bot_scores->known = false;
}

void bot_scores_free(BotScores *bot_scores)
{
    background_free(&bot_scores->background);
    forget(bot_scores);
}

static void start(BotScores *bot_scores, const DesignVersion *version, double seconds)
{
    forget(bot_scores);
    bot_scores->text = memory_string(version->text);
    bot_scores->seconds = seconds;
    bot_scores->design = design_copy(version->design);
    for (int bot = 0; bot < HUMAN_BOTS; bot++)
        bot_scores->trials[bot] = (Trial){.design = bot_scores->design, .bot = (BotKind)bot};
    background_start(&bot_scores->background, bot_scores->trials, HUMAN_BOTS,
                     (BatchPlan){GAMES, .first_game = 1, .seed = 1, .seconds = seconds, .jobs = 1});
}

double bot_scores_follow(BotScores *bot_scores, const DesignVersion *version, double seconds_played,
                         double now)
{
    /* Bots that were stopped sooner than the player would be too easy to beat. */
    if (!bot_scores->text || strcmp(bot_scores->text, version->text) != 0 ||
        seconds_played > bot_scores->seconds)
        start(bot_scores, version, fmax(USUAL_SECONDS, 2 * seconds_played));
    if (background_update(&bot_scores->background, now, bot_scores->trials)) {
        bot_scores->known = !bot_scores->background.run && bot_scores->trials[0].count > 0;
        for (int bot = 0; bot_scores->known && bot < HUMAN_BOTS; bot++)
            bot_scores->median_scores[bot] =
                trial_summary(&bot_scores->trials[bot]).score.median.value;
    }
    return background_deadline(&bot_scores->background);
}
