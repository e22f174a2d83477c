/* The Curve tab: a progression that can be read out, bent, refitted and saved. */
#ifndef RAMPLAB_UI_CURVE_CURVE_H
#define RAMPLAB_UI_CURVE_CURVE_H

#include "canvas/draw.h"
#include "ui/core/pane.h"
#include "ui/tabs/tab.h"

/* The settings, with a fitted sigmoid filled in if none was given by hand. */
ProgressionSettings curve_settings(const Progression *progression);

/* Edits that give a sigmoid like this curve by hand, and edits that go back to the fit. */
Edits curve_edits_by_hand(Curve curve);
Edits curve_edits_refit(void);

/* What the pane keeps between frames. */
typedef struct {
    bool log_scale;
    Plot plot; /* as it was last drawn, to place a click */
} CurveView;

/* side.c: the figures of the cursor's level, of the curve and of the anchors. */
void curve_draw_side(const Ui *ui, Area side, const Tab *tab);

/* view.c */
void curve_draw(Pane *pane);

#endif
