/* Marks each number in the tuning pane with how much it matters to the average bot. */
#ifndef RAMPLAB_UI_TUNING_EFFECT_MARKS_H
#define RAMPLAB_UI_TUNING_EFFECT_MARKS_H

#include "lab/sensitivity.h"
#include "ui/tabs/tab.h"

enum { EFFECT_MARK_COLUMNS = 5 };

/* A zeroed Weights is switched off. */
typedef struct {
    bool wanted;
    bool refused; /* the design has too many numbers */
    int tab;      /* its number, and its revision: what is being weighed */
    int revision;
    Sensitivity sensitivity;
} EffectMarks;

/* The bots play only while it is `shown`. Returns whether there is anything new to draw. */
bool effect_marks_update(EffectMarks *effects, const Tab *tab, bool shown, int jobs, double now);

void effect_marks_draw(const EffectMarks *effects, Area cells, const Section *section,
                       const Option *option);

Sentence effect_marks_title(const EffectMarks *effects);
Sentence effect_marks_explain(const EffectMarks *effects, const Section *section,
                              const Option *option);

#endif
