/* Figures that back a caption up, measured by playing the design. Any thread may call these. */
#ifndef RAMPLAB_UI_TOUR_EVIDENCE_H
#define RAMPLAB_UI_TOUR_EVIDENCE_H

#include <stdatomic.h>

#include "engine/design.h"

enum { POPULATION_SECONDS = 120, MOST_LEVELS_MEASURED = 12 };

/* In all of these `cancelled` is required, and once it is set the result is worthless. */

/* The mean of what is on the field at each second, with a player who does nothing and never loses.
 */
void measure_population(const Design *design, double means[POPULATION_SECONDS + 1],
                        const atomic_bool *cancelled);

/* What a try pays in the median game, when the bot is held at this level. */
double measure_points(const Design *design, BotKind bot, int level, const atomic_bool *cancelled);

/* The percentage of the bot's games that are lost at each level; NaN past the last. */
void measure_losses(const Design *design, BotKind bot, double percents[MOST_LEVELS_MEASURED],
                    const atomic_bool *cancelled);

/* `sim`'s in_flow under this rule; NaN if the design lacks its keys. */
double measure_flow(const Design *design, BotKind bot, int rule, const atomic_bool *cancelled);

#endif
