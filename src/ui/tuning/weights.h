/* Marks each number in the tuning pane with how much it matters to the average bot. */
#ifndef RAMPLAB_UI_TUNING_WEIGHTS_H
#define RAMPLAB_UI_TUNING_WEIGHTS_H

#include "lab/sensitivity.h"
#include "ui/tab.h"

enum { WEIGHT_COLUMNS = 5 };

/* A zeroed Weights is switched off. */
typedef struct {
    bool wanted;
    bool refused; /* the design has too many numbers */
    int tab;      /* its number, and its revision: what is being weighed */
    int revision;
    Sensitivity sensitivity;
} Weights;

/* The bots play only while it is `shown`. Returns whether there is anything new to draw. */
bool weights_update(Weights *weights, const Tab *tab, bool shown, int jobs, double now);

void weights_draw_mark(const Weights *weights, Area cells, const Section *section,
                       const Option *option);

Sentence weights_title(const Weights *weights);
Sentence weights_explain(const Weights *weights, const Section *section, const Option *option);

#endif
