/* The guided tour: one tab, whose design is changed step by step under a caption. */
#ifndef RAMPLAB_UI_TOUR_TOUR_H
#define RAMPLAB_UI_TOUR_TOUR_H

#include "design/chapter.h"
#include "ui/tabs/tab.h"

typedef struct Tour {
    Chapters chapters;
    int chapter;
    int step;
    uint32_t seed; /* for steps that name none */
} Tour;

const ChapterStep *tour_step(const Tour *tour);

/* Opens every step's design and fills every caption, so that nothing fails before a class. */
bool tour_check(const Tour *tour, User *user, Problems *problems);

/* Opens the current step in a tab that is not open. */
bool tour_open_step(const Tour *tour, Tab *tab, User *user, Problems *problems);

/* Returns false at either end of the tour. */
bool tour_move(Tour *tour, int direction);

/* Returns the columns that it took. */
int tour_draw_heading(const Tour *tour, Area row);

/* Returns the rows that it needs, so an area with no rows only measures it. */
int tour_draw_caption(const Tour *tour, const Tab *tab, Area area);

#endif
