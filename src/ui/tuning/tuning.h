/* The tuning pane: every value of the open design, in rows made from the option tables. */
#ifndef RAMPLAB_UI_TUNING_H
#define RAMPLAB_UI_TUNING_H

#include "design/keys.h"
#include "ui/prompt.h"
#include "ui/tab.h"

typedef struct {
    int row;                                             /* counts keys, and not headings */
    char section[LEVEL_NAME_SIZE + sizeof LEVEL_PREFIX]; /* with `option`: what that row was */
    const Option *option;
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

int tuning_row_count(const Tab *tab);
TuningRow tuning_row(const Tab *tab, int index);

/* Keeps the cursor on its key when the design has changed around it. Call after every move too. */
void tuning_follow(TuningPane *pane, const Tab *tab);

/* Returns whether the pane took the key. */
bool tuning_key(TuningPane *pane, Tab *tab, const Event *event);

/* tuning_view.c */
void tuning_draw(TuningPane *pane, const Tab *tab, Area box);
void tuning_click(TuningPane *pane, const Tab *tab, Area box, int y);

#endif
