/* The tuning pane: every value of the open design, in rows made from the option tables. */
#ifndef RAMPLAB_UI_TUNING_TUNING_H
#define RAMPLAB_UI_TUNING_TUNING_H

#include "design/keys.h"
#include "lab/sensitivity.h"
#include "ui/core/pane.h"
#include "ui/core/prompt.h"
#include "ui/tabs/tab.h"

/*
 * effect_marks.c: marks each number in the tuning pane with how much it matters to the average bot.
 */
enum { EFFECT_MARK_COLUMNS = 5 };

/* A zeroed Weights is switched off. */
typedef struct {
    bool wanted;
    bool refused; /* the design has too many numbers */
    int revision; /* of the tab that is being weighed */
    Sensitivity sensitivity;
} EffectMarks;

/* The bots play only while it is `shown`. Returns whether there is anything new to draw. */
bool effect_marks_update(EffectMarks *effects, const Tab *tab, bool shown, int jobs, double now);

void effect_marks_draw(const EffectMarks *effects, Area cells, const Section *section,
                       const Option *option);

Sentence effect_marks_title(const EffectMarks *effects);
Sentence effect_marks_explain(const EffectMarks *effects, const Section *section,
                              const Option *option);

typedef struct TuningPane TuningPane;

/* Acts on what was typed. Returns whether it was accepted. */
typedef bool TuningAnswer(TuningPane *pane, Tab *tab, const char *text);

struct TuningPane {
    int row;                                             /* counts keys, and not headings */
    char section[LEVEL_NAME_SIZE + sizeof LEVEL_PREFIX]; /* with `key`: what that row was */
    char key[CONSTANT_NAME_SIZE];
    int tab;      /* its number */
    int revision; /* of the tab, when it was */
    int top;      /* the first line on screen */
    int warning;  /* which one is shown */
    EffectMarks effects;

    Prompt prompt;
    TuningAnswer *answer;
    Resolved preview; /* the design with the formula that is being typed; or empty */
    char fault[320];  /* what is wrong with that formula so far */
};

typedef struct {
    Section section;
    const Option *option;
    int line; /* on screen, where each section also has a heading */
} TuningRow;

/* pane.c: opens the pane, with the keyboard, and with its cursor on this key. */
void tuning_open_at(Ui *ui, const char *section, const char *key);

/* rows.c */
int tuning_row_count(const Tab *tab);
TuningRow tuning_row(const Tab *tab, int index);

int tuning_options_in(const Section *section);

/* What the design's file gives the key, or else its default; NULL if neither does. */
const char *tuning_own_value(const Tab *tab, const TuningRow *row);

/* The row's value as it is written, if that is a formula; otherwise NULL. */
const char *tuning_formula(const Tab *tab, const TuningRow *row);

/* Keeps the cursor on its key when the design has changed around it. Call after every move too. */
void tuning_follow(TuningPane *pane, const Tab *tab);

/* After an edit, sends the cursor to a key of the section `prefix` + `name`. */
void tuning_go_to(TuningPane *pane, const char *prefix, const char *name, const char *key);

/* edits.c. An empty value takes the key out. */
bool tuning_set(Tab *tab, const TuningRow *row, const char *value);
void tuning_go_back(Tab *tab, const TuningRow *row);
/* The row's option, with the narrower range that a challenge gives it. */
Option tuning_option(const Tab *tab, const TuningRow *row);
void tuning_nudge(Tab *tab, const TuningRow *row, int steps);
void tuning_resize_ladder(Tab *tab, int change);
TuningAnswer tuning_add_level, tuning_add_bot, tuning_add_constant;

/* The level, constant or bot that the row belongs to. */
void tuning_remove(Tab *tab, const TuningRow *row);

/* typing.c */
void tuning_ask(TuningPane *pane, const char *question, TuningAnswer *answer);
void tuning_ask_value(TuningPane *pane, const TuningRow *row, const char *start);
void tuning_stop_typing(TuningPane *pane);

/* Returns whether it took the key. */
bool tuning_type(TuningPane *pane, Tab *tab, const Event *event);

/* view.c */
void tuning_draw(TuningPane *pane, const Tab *tab, Area box, const Ui *ui);
void tuning_click(TuningPane *pane, const Tab *tab, Area box, int y);

#endif
