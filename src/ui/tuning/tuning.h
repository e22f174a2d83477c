/* The tuning pane: every value of the open design, in rows made from the option tables. */
#ifndef RAMPLAB_UI_TUNING_TUNING_H
#define RAMPLAB_UI_TUNING_TUNING_H

#include "design/keys.h"
#include "ui/prompt.h"
#include "ui/tab.h"

typedef struct {
    int row;                                             /* counts keys, and not headings */
    char section[LEVEL_NAME_SIZE + sizeof LEVEL_PREFIX]; /* with `option`: what that row was */
    const Option *option;
    int tab;      /* its number */
    int revision; /* of the tab, when it was */
    int top;      /* the first line on screen */
    Prompt prompt;
    bool naming_level;
    int warning; /* which one is shown */
} TuningPane;

typedef struct {
    Section section;
    const Option *option;
    int line; /* on screen, where each section also has a heading */
} TuningRow;

/* rows.c */
int tuning_row_count(const Tab *tab);
TuningRow tuning_row(const Tab *tab, int index);

int tuning_options_in(const Section *section);

/* Keeps the cursor on its key when the design has changed around it. Call after every move too. */
void tuning_follow(TuningPane *pane, const Tab *tab);

/* view.c */
void tuning_draw(TuningPane *pane, const Tab *tab, Area box, const char *hints);
void tuning_click(TuningPane *pane, const Tab *tab, Area box, int y);

#endif
