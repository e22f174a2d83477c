/* The guided tour: one tab, whose design is changed step by step under a caption. */
#ifndef RAMPLAB_UI_TOUR_TOUR_H
#define RAMPLAB_UI_TOUR_TOUR_H

#include <stdatomic.h>

#include "design/chapter.h"
#include "engine/design.h"
#include "ui/tabs/tab.h"

typedef struct Tour {
    Chapters chapters;
    int chapter;
    int step;
    uint32_t seed; /* for steps that name none */
} Tour;

const ChapterStep *tour_step(const Tour *tour);

/* Reads and checks chapters as chapters_read finds them, and opens one in a tab that is not open.
 */
bool tour_open(Tab *tab, char *const *paths, int path_count, int chapter, User *user,
               Problems *problems);

/* Opens the current step in a tab that is not open. */
bool tour_open_step(const Tour *tour, Tab *tab, User *user, Problems *problems);

/* Returns false at either end of the tour. */
bool tour_move(Tour *tour, int direction);

/* Returns the columns that it took. */
int tour_draw_heading(const Tour *tour, Area row);

/* Returns the rows that it needs, so an area with no rows only measures it. */
int tour_draw_caption(const Tour *tour, const Tab *tab, Area area);

/* caption.c: fills the {figures} of a tour's caption from the running design. */

/* Returns false, and marks it with "?" in `out`, if a figure is unknown. */
bool caption_expand(const char *text, const Tab *tab, Buffer *out);

/*
 * evidence.c: figures that back a caption up, measured by playing the design. Any thread may call
 * these.
 */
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
