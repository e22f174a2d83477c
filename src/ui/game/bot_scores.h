/* What the three bots score on a design, found in the background for the card after a game. */
#ifndef RAMPLAB_UI_GAME_BOT_SCORES_H
#define RAMPLAB_UI_GAME_BOT_SCORES_H

#include "engine/timeline.h"
#include "lab/background.h"

/* A zeroed Standing is one at rest. */
typedef struct {
    bool known;
    double median_scores[HUMAN_BOTS];

    char *text; /* of the design that they are for */
    double seconds;
    Design *design;
    Trial trials[HUMAN_BOTS];
    Background background;
} BotScores;

/* Starts the bots, unless they have played this design for this long. Returns when to call again.
 */
double bot_scores_follow(BotScores *bot_scores, const DesignVersion *version, double seconds_played,
                         double now);
void bot_scores_free(BotScores *bot_scores);

#endif
